"""Ordinary play: people gather, press Ready, and play through the maps in turn."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from components.config import Rules, Seat
from game.common.text import plain_text
from game.content.looks import Looks
from game.content.provenance import UsedMod
from game.net import seating
from game.net.budget import Budgets, RateLimit
from game.net.director import Director
from game.net.lobby_chat import LobbyChat
from game.net.match_host import MatchHost
from game.net.member import Member
from game.net.messages import MAX_CHAT, ChatLine, Choose, Extra, LobbyState, Order, Person, Say, Side
from game.net.ready_check import ReadyCheck
from game.net.sides import FormerSeat
from game.replay.library import Recording
from systems.objectives import objective_of

RESULTS_TIME = 4.0
SIDE_CHANGES = RateLimit(per_second=0.2, at_once=3)  # during a match
WAIT_FOR_DROPPED = 60.0  # a match that everyone has left goes on this long for someone who was cut off
NEWS_EVERY = 0.1

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LobbySettings:
    rotation: tuple[Rules, ...]
    bots: tuple[Seat, ...] = ()
    fighters: int = 0  # bots fill up to this many
    record: bool = False
    mods: Sequence[UsedMod] | None = None  # for the replays
    looks: Sequence[Looks] = ()  # one for each of the rotation


class Lobby(Director):
    def __init__(self, settings: LobbySettings) -> None:
        self.maps = tuple(rules.map.name for rules in settings.rotation)
        self._settings = settings
        most = min(objective_of(rules.mode).most_players for rules in settings.rotation)
        self._fighters = min(settings.fighters, most) if settings.bots else 0
        self._map = 0  # the one being played or, between matches, the next
        self._chosen_map: int | None = None  # by the host, to follow this match
        self._ready_check = ReadyCheck()
        self._former_seats: dict[Member, FormerSeat] = {}  # in this match
        self._results_until: float | None = None
        self._told = LobbyState()
        self._tell_at = 0.0
        self._side_changes = Budgets(SIDE_CHANGES)

    def begin(self, server: MatchHost) -> None:
        super().begin(server)
        self.chat = LobbyChat(server)

    def describe(self) -> str:
        return f"{self._rules.mode.name}, {self._rules.map.name}"

    def joined(self, member: Member) -> None:
        self._greet(f"{member.name} joined")

    def returned(self, member: Member) -> None:
        self._greet(f"{member.name} is back")

    def left(self, member: Member, player: int | None) -> None:
        self._ready_check.ready.discard(member)
        self.chat.announce(member.departure)
        if self.server.hosted and player is not None:
            self._former_seats[member] = FormerSeat.of(self.server.hosted, member, player)
        self._arrange_seats()

    def heard(self, member: Member, message: Choose | Say | Extra) -> None:
        if isinstance(message, Say):
            self.chat.pass_on(member, message)
        elif isinstance(message, Choose):
            self._set_ready(member, message.ready)
            self._change_side(member, message.side)

    def ordered(self, order: Order) -> None:
        if order.what == "start" and self.server.members and not self._playing:
            self._end_match()
            self._ready_check.start_ordered = True
        elif order.what == "end":
            self._end_match()
        elif order.what == "map":
            self._choose_map(order.name)

    def tick(self) -> None:
        if not self.server.members and not self._awaits_someone:
            self._end_match()
        if self._settings.looks:
            self.server.offer_looks(self._settings.looks[self._map])
        upcoming = self._settings.rotation[self._upcoming_map]
        prepared = self.server.next_match.prepare(upcoming, bots=self._fighters > 0)
        if self.server.hosted is None:
            self._ready_check.update(self.server.members, self.server.now)
            if prepared and self._ready_check.seconds_left(self.server.now) == 0:
                self._start_match()
        elif not self._playing:
            self._show_results()
        self._tell_of_changes()

    @property
    def _rules(self) -> Rules:
        return self._settings.rotation[self._map]

    @property
    def _playing(self) -> bool:
        return self.server.hosted is not None and self.server.hosted.snapshot.phase != "over"

    @property
    def _awaits_someone(self) -> bool:
        since = self.server.now - WAIT_FOR_DROPPED
        return any(member.dropped and member.link.heard_at > since for member in self._former_seats)

    @property
    def _upcoming_map(self) -> int:
        if not self.server.hosted:
            return self._map
        if self._chosen_map is not None:
            return self._chosen_map
        return (self._map + 1) % len(self.maps)

    def _greet(self, news: str) -> None:
        self._told = LobbyState()  # so that the state is sent again
        self.chat.announce(news)
        self._arrange_seats()

    def _set_ready(self, member: Member, ready: bool) -> None:
        if ready and not self._playing:
            self._ready_check.ready.add(member)
        else:
            self._ready_check.ready.discard(member)

    def _change_side(self, member: Member, side: Side) -> None:
        if side == member.side:
            return
        if self._playing and not self._side_changes[member.link.address].spend(self.server.now):
            member.send(ChatLine("", "Wait a few seconds before changing sides again."))
            return
        member.side = side
        self._arrange_seats()

    def _choose_map(self, name: str) -> None:
        names = [known.casefold() for known in self.maps]
        if name.casefold() not in names:
            return
        chosen = names.index(name.casefold())
        if self.server.hosted:
            self._chosen_map = chosen
        else:
            self._map = chosen
        log.info("The next map is %s", plain_text(name, MAX_CHAT))

    def _start_match(self) -> None:
        log.info("Playing %s", plain_text(self.describe(), MAX_CHAT))
        self._ready_check = ReadyCheck()
        self._results_until = None
        recording = None
        if self._settings.record:
            recording = Recording(self._rules, mods=self._settings.mods, tell=self.chat.tell_host)
        self.server.start(self._rules, recorder=recording)
        self._arrange_seats()

    def _show_results(self) -> None:
        if self._results_until is None:
            self._results_until = self.server.now + RESULTS_TIME
        if self.server.now >= self._results_until:
            self._end_match()

    def _end_match(self) -> None:
        """Also takes back an order to start that is still waiting."""
        self._map = self._upcoming_map
        self._chosen_map = None
        self._former_seats.clear()
        self._ready_check.start_ordered = False
        self.server.stop()

    def _arrange_seats(self) -> None:
        """The results of a finished match stay as they are."""
        hosted = self.server.hosted
        if hosted and self._playing:
            members = self.server.members
            self._former_seats = seating.arrange(
                hosted, members, self._fighters, self._settings.bots, self._former_seats
            )

    def _tell_of_changes(self) -> None:
        if self.server.now < self._tell_at:
            return
        self._tell_at = self.server.now + NEWS_EVERY
        state = self._state()
        if state != self._told:
            self._told = state
            for member in self.server.members:
                member.send(state)

    def _state(self) -> LobbyState:
        people = tuple(
            Person(member.name, member.colour, member.side, member in self._ready_check.ready, member.is_host)
            for member in self.server.members
        )
        return LobbyState(
            people=people,
            maps=self.maps,
            map=self._map,
            mode=self._rules.mode.name,
            teams=objective_of(self._rules.mode).players_pick_sides,
            fighters=self._fighters,
            starts_in=self._ready_check.seconds_left(self.server.now),
        )
