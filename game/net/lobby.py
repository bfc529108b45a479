"""Ordinary play: people gather, press Ready, and play through the maps in turn."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass

from components.config import Rules, Seat
from game.common.text import plain_text
from game.content.provenance import UsedMod
from game.net import seating
from game.net.budget import Budgets
from game.net.director import Director
from game.net.member import Member
from game.net.messages import MAX_CHAT, Choose, Extra, LobbyState, Order, Person, Said, Say
from game.replay.library import Recording

RESULTS_TIME = 4.0
PATIENCE, LONG_PATIENCE = 20.0, 60.0  # the wait for the rest once half of the players are ready, and once anyone is
CHAT = 1, 5  # lines a second, and at once
SIDE_CHANGES = 0.2, 3  # during a match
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


class Lobby(Director):
    def __init__(self, programme: LobbySettings) -> None:
        self._programme = programme
        self._fighters = programme.fighters if programme.bots else 0
        self.maps = tuple(rules.map.name for rules in programme.rotation)
        self._map = 0
        self._next_map: int | None = None
        self._ready: set[Member] = set()
        self._former_seats: dict[Member, seating.FormerSeat] = {}  # in this match
        self._start_ordered = False
        self._patient_until = math.inf  # with those who are not ready
        self._starts_at: float | None = None  # unless the match is still being prepared then
        self._ends_at: float | None = None
        self._told = LobbyState()
        self._tell_at = 0.0
        self._chat = Budgets(*CHAT)
        self._side_changes = Budgets(*SIDE_CHANGES)

    def describe(self) -> str:
        rules = self._programme.rotation[self._map]
        return f"{rules.mode.name}, {rules.map.name}"

    def joined(self, member: Member) -> None:
        self._told = LobbyState()
        self.announce(f"{member.name} joined")
        self._arrange()

    def returned(self, member: Member) -> None:
        self._told = LobbyState()
        self.announce(f"{member.name} is back")
        self._arrange()

    def left(self, member: Member, player: int | None) -> None:
        self._ready.discard(member)
        self.announce(f"{member.name} {'lost the connection' if member.dropped else 'left'}")
        if self.server.hosted and player is not None:
            self._former_seats[member] = seating.FormerSeat(self.server.hosted.snapshot.players[player], member.side)
        self._arrange()

    def heard(self, member: Member, message: Choose | Say | Extra) -> None:
        now = self.server.now
        if isinstance(message, Say) and (text := plain_text(message.text, MAX_CHAT)):
            if self._chat[member.link.address].spend(now):
                log.info("%s: %s", member.name, text)
                for listener in self.server.members:
                    if not message.to_team or self._team_of(listener) == self._team_of(member):
                        listener.send(Said(member.name, text, message.to_team))
            else:
                member.send(Said("", "Not sent: you are writing too quickly."))
        elif isinstance(message, Choose):
            (self._ready.add if message.ready and not self._playing else self._ready.discard)(member)
            if message.side == member.side:
                return
            if self._playing and not self._side_changes[member.link.address].spend(now):
                member.send(Said("", "Wait a few seconds before changing sides again."))
            else:
                member.side = message.side
                self._arrange()

    def ordered(self, order: Order) -> None:
        names = [name.casefold() for name in self.maps]
        if order.what == "start" and self.server.members and not self._playing:
            self._end()
            self._start_ordered = True
        elif order.what == "end":
            self._end()
        elif order.what == "map" and order.name.casefold() in names:
            if self.server.hosted:
                self._next_map = names.index(order.name.casefold())
            else:
                self._map = names.index(order.name.casefold())
            log.info("The next map is %s", plain_text(order.name, MAX_CHAT))

    def tick(self) -> None:
        if not self.server.members and not self._awaits_someone:
            self._end()
        now = self.server.now
        hosted = self.server.hosted
        prepared = self.server.next_match.prepare(self._programme.rotation[self._upcoming], bots=self._fighters > 0)
        if hosted is None:
            self._count_down()
            if prepared and self._starts_at is not None and now >= self._starts_at:
                self._start()
        elif hosted.snapshot.phase == "over":
            self._ends_at = self._ends_at or now + RESULTS_TIME
            if now >= self._ends_at:
                self._end()
        if now >= self._tell_at:
            self._tell_at = now + NEWS_EVERY
            if (state := self._state()) != self._told:
                self._told = state
                self._tell_all(state)

    def announce(self, text: str) -> None:
        self._tell_all(Said("", plain_text(text, MAX_CHAT)))

    @property
    def _playing(self) -> bool:
        return self.server.hosted is not None and self.server.hosted.snapshot.phase != "over"

    @property
    def _awaits_someone(self) -> bool:
        since = self.server.now - WAIT_FOR_DROPPED
        return any(member.dropped and member.link.heard_at > since for member in self._former_seats)

    @property
    def _upcoming(self) -> int:
        """The map that will be played next."""
        if not self.server.hosted:
            return self._map
        return (self._map + 1) % len(self._programme.rotation) if self._next_map is None else self._next_map

    def _team_of(self, member: Member) -> str:
        hosted = self.server.hosted
        player = hosted.player_of(member) if hosted else None
        return hosted.snapshot.players[player].team if hosted and player is not None else member.side

    def _count_down(self) -> None:
        players = [member for member in self.server.members if member.side != "watch"]
        ready = sum(member in self._ready for member in players)
        if self._start_ordered or 0 < ready == len(players):
            self._starts_at = self.server.now
        elif ready:
            patience = PATIENCE if ready * 2 >= len(players) else LONG_PATIENCE
            self._patient_until = min(self._patient_until, self.server.now + patience)
            self._starts_at = self._patient_until
        else:
            self._patient_until = math.inf
            self._starts_at = None

    def _start(self) -> None:
        rules = self._programme.rotation[self._map]
        log.info("Playing %s", plain_text(self.describe(), MAX_CHAT))
        self._ready.clear()
        self._start_ordered = False
        self._patient_until = math.inf
        self._starts_at = self._ends_at = None
        recording = (
            Recording(rules, mods=self._programme.mods, tell=self._tell_host) if self._programme.record else None
        )
        self.server.start(rules, recorder=recording)
        self._arrange()

    def _tell_host(self, news: str) -> None:
        log.info("%s", news)
        for member in self.server.members:
            if member.is_host:
                member.send(Said("", news))

    def _end(self) -> None:
        """Also takes back an order to start that is still waiting."""
        self._map = self._upcoming
        self._next_map = None
        self._former_seats.clear()
        self._start_ordered = False
        self.server.stop()

    def _arrange(self) -> None:
        """The results of a finished match stay as they are."""
        if (hosted := self.server.hosted) and self._playing:
            former = self._former_seats
            seating.arrange(hosted, self.server.members, self._fighters, self._programme.bots, former)
            self._former_seats = {member: seat for member, seat in former.items() if hosted.player_of(member) is None}

    def _state(self) -> LobbyState:
        rotation = self._programme.rotation
        members = self.server.members
        people = tuple(Person(it.name, it.colour, it.side, it in self._ready, it.is_host) for it in members)
        mode = rotation[self._map].mode
        starts_in = None if self._starts_at is None else max(math.ceil(self._starts_at - self.server.now), 0)
        return LobbyState(people, self.maps, self._map, mode.name, mode.teams, self._fighters, starts_in)

    def _tell_all(self, message: Said | LobbyState) -> None:
        for member in self.server.members:
            member.send(message)
