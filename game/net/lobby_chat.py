"""Chat in the lobby and its matches, and the server's own announcements."""

import logging

from game.common.text import plain_text
from game.net.budget import Budgets, RateLimit
from game.net.match_host import MatchHost
from game.net.member import Member
from game.net.messages import MAX_CHAT, ChatLine, Say

LINES = RateLimit(per_second=1, at_once=5)

log = logging.getLogger(__name__)


class LobbyChat:
    def __init__(self, server: MatchHost) -> None:
        self._server = server
        self._lines = Budgets(LINES)

    def pass_on(self, speaker: Member, message: Say) -> None:
        text = plain_text(message.text, MAX_CHAT, joiners=True)
        if not text:
            return
        if not self._lines[speaker.link.address].spend(self._server.now):
            speaker.send(ChatLine("", "Not sent: you are writing too quickly."))
            return
        log.info("%s: %s", speaker.name, text)
        for listener in self._server.members:
            if not message.to_team or self._team_of(listener) == self._team_of(speaker):
                listener.send(ChatLine(speaker.name, text, message.to_team))

    def announce(self, text: str) -> None:
        for member in self._server.members:
            member.send(ChatLine("", plain_text(text, MAX_CHAT)))

    def tell_host(self, news: str) -> None:
        log.info("%s", news)
        for member in self._server.members:
            if member.is_host:
                member.send(ChatLine("", news))

    def _team_of(self, member: Member) -> str:
        """For someone with no seat, the side that they ask for."""
        hosted = self._server.hosted
        team = hosted.team_of(member) if hosted else None
        return member.side if team is None else team
