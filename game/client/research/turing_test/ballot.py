"""Voting on the fighters of the match just played."""

from functools import cache, partial
from typing import TYPE_CHECKING

from components.scoreboard import PlayerView
from game.client.play.hud.look import name_colour
from game.client.research.judging import draw_comment, draw_verdict
from game.client.scene import pictures
from game.client.scene.colours import fighter_colour
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.text import plain_text
from game.study.messages import Candidate, HandIn, VoteCast, Voting
from game.study.vote import HUMAN

if TYPE_CHECKING:
    from game.net.client import Client

_SEND_EVERY = 0.25  # seconds, which keeps typing within the server's limit on messages
_GAP = 10


class Ballot:
    """Each vote goes to the server as it is cast, and again whenever it is changed."""

    def __init__(self, app: App, client: "Client", stage: Voting) -> None:
        self.match = stage.match
        self._stage = stage
        self._client = client
        self.handed_in = False
        self._votes = {fighter.player: "" for fighter in stage.fighters if fighter.player != stage.own}
        self._comments = dict.fromkeys(self._votes, "")
        self._sent: dict[int, VoteCast] = {}
        self._since_sent = _SEND_EVERY
        self._portrait = cache(partial(pictures.portrait, app.content))

    @property
    def complete(self) -> bool:
        return all(self._votes.values())

    def update(self, dt: float) -> None:
        self._since_sent += dt
        if self._since_sent >= _SEND_EVERY:
            self.send()

    def send(self) -> None:
        for player, vote in self._votes.items():
            mark = VoteCast(self.match, player, "human" if vote == HUMAN else "bot", self._comments[player])
            if vote and mark != self._sent.get(player):
                self._sent[player] = mark
                self._since_sent = 0
                self._client.say(mark.wrapped())

    def hand_in(self) -> None:
        self.send()
        self._client.say(HandIn(self.match).wrapped())
        self.handed_in = True

    def draw(self, ui: Ui, rect: Rect) -> None:
        fighters = self._stage.fighters
        height = max(min((rect.h + _GAP) // len(fighters) - _GAP, 122), 64)
        with ui.scrolling("Fighters", rect, len(fighters) * (height + _GAP) - _GAP) as content:
            for fighter, row in zip(fighters, content.rows(height, _GAP), strict=False):
                self._draw_fighter(ui, row, fighter)

    def _draw_fighter(self, ui: Ui, row: Rect, fighter: Candidate) -> None:
        player = fighter.player
        view = PlayerView(player, plain_text(fighter.name, 40), fighter.team, fighter.colour)
        ui.rect(row, style.PANEL if player in self._votes else style.WELL, 14)
        picture, rest = row.inset(16, 6).cut_left(row.h - 12, 14)
        who, rest = rest.cut_left(220)
        verdict, comment = rest.centred(rest.w, 52).cut_left(290, 24)
        ui.icon(self._portrait(fighter_colour(view), view.team, 216, player), picture)
        ui.label(view.name, who.moved(0, -12), style.LARGE, name_colour(view), weight="display")
        score = f"Kills {fighter.kills}  ·  Deaths {fighter.deaths}"
        ui.label(score, who.moved(0, 17), style.SMALL, style.MUTED, weight="plain")
        if player in self._votes:
            self._votes[player] = draw_verdict(ui, verdict, self._votes[player])
            self._comments[player] = draw_comment(ui, comment, self._comments[player])
        else:
            ui.rect(row, style.ACCENT, 14, border=2)
            ui.label("This was you", verdict, style.LARGE, style.ACCENT, "centre", "display")
