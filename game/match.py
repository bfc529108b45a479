"""A match: seeded, stepped at a fixed rate, and known to the outside only by its snapshots."""

import itertools
import weakref
from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Self

import esper

from components.autopilot import Autopilot
from components.command import Command
from components.config import MatchConfig, Rules, Seat
from components.events import Event
from components.snapshot import PlayerView, Snapshot
from components.units import Team
from game.common.graphs import graph_for
from systems import rearrange, roster
from systems.ai.bot import Bot
from systems.ai.navigation.graph import NavGraph
from systems.arena import Arena
from systems.schedule import schedule
from systems.snapshots import take_snapshot
from systems.tick import Tick

NOTHING: Mapping = MappingProxyType({})
_world_numbers = itertools.count()


def _release(world: str, tick: Tick) -> None:
    tick.space.close()
    # A forgotten match can be collected in the middle of another's step, whose world must stay selected.
    if esper.current_world == world:
        esper.switch_world("default")
    esper.delete_world(world)


class Match:
    """Owns an esper world and a pymunk space. Any number can live in one process, on one thread."""

    snapshot: Snapshot

    def __init__(self, config: MatchConfig, seed: int = 0) -> None:
        self.seed = seed
        self._tick = Tick(Arena(config.rules), seed)
        self._bots: dict[int, Bot] = {}
        self._processors: list[esper.Processor] = []
        self._news: tuple[Event, ...] = ()  # the last step's events, which bots are given in the next
        self._world = f"match {next(_world_numbers)}"
        self.close = weakref.finalize(self, _release, self._world, self._tick)
        tick = self._select()
        self._schedule()
        rearrange.raise_flags(tick)
        for seat in config.seats:
            self._seat_bot(roster.join(tick, seat), seat)
        self._publish()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def arena(self) -> Arena:
        return self._tick.arena

    def bot(self, player: int) -> Bot | None:
        return self._bots.get(player)

    def step(self, commands: Mapping[int, Command] = NOTHING, lag: Mapping[int, int] = NOTHING) -> Snapshot:
        """Plays a tick. `lag` is how many ticks late each player sees the others; their shots hit what they saw."""
        tick = self._select()
        tick.now += 1
        tick.commands = dict(commands)
        tick.lag = lag
        esper.process(tick)
        self._news = tuple(tick.events)
        self.snapshot = tick.snapshot = take_snapshot(tick, self._news)
        tick.past.append(tick.snapshot.fighters)
        tick.events.clear()
        return tick.snapshot

    def add_player(self, seat: Seat, number: int | None = None) -> int:
        """As player `number` if that is free, or else as the lowest that is."""
        player = roster.join(self._select(), seat, number)
        self._seat_bot(player, seat)
        self._publish()
        return player

    def remove_player(self, player: int) -> None:
        roster.leave(self._select(), player)
        self._bots.pop(player, None)
        self.arena.callouts.pop(player, None)
        self._publish()

    def set_team(self, player: int, team: Team) -> None:
        roster.change_side(self._select(), player, team)
        self._publish()

    def change_seat(self, player: int, seat: Seat) -> None:
        """Hands a fighter, as it stands, to another bot or person."""
        tick = self._select()
        holder = tick.players[player][1]
        holder.record = holder.record._replace(name=seat.name, colour=seat.colour or holder.record.colour, bot=seat.bot)
        roster.change_side(tick, player, seat.team or holder.team)
        self._seat_bot(player, seat)
        self._publish()

    def restore_score(self, player: int, earlier: PlayerView) -> None:
        """For someone who left this match and is back."""
        roster.restore_score(self._select(), player, earlier)
        self._publish()

    def place(self, player: int, x: float, y: float) -> None:
        """Sets a living fighter down somewhere, for the tutorial and for play from the editor's cursor."""
        tick = self._select()
        if fighter := tick.fighters.get(player):
            rearrange.place(tick, fighter, x, y)
            self._publish()

    def apply(self, rules: Rules) -> None:
        """Changes the map or any figure in mid-match. Call `graph_for(rules)` in a worker first to avoid a stall."""
        rearrange.rearrange(self._select(), Arena(rules))
        self._schedule()
        self.__dict__.pop("_graph", None)
        for bot in self._bots.values():
            bot.rearrange(self.arena, self._graph)
        self._news = ()  # it may name what the new rules lack
        self._publish()

    @cached_property
    def _graph(self) -> NavGraph:
        """Only a match with bots pays for it."""
        return graph_for(self.arena.rules)

    def _select(self) -> Tick:
        if esper.current_world != self._world:
            esper.switch_world(self._world)
        return self._tick

    def _schedule(self) -> None:
        for processor in self._processors:
            esper.remove_processor(type(processor))
        self._processors = schedule(self.arena)
        for order, processor in enumerate(self._processors):
            esper.add_processor(processor, priority=-order)

    def _seat_bot(self, player: int, seat: Seat) -> None:
        entity = self._tick.players[player][0]
        self.arena.callouts.pop(player, None)
        if self._bots.pop(player, None):
            esper.remove_component(entity, Autopilot)
        if seat.spec:
            roster.reset_buttons(self._tick, player)
            seed = self._tick.random.getrandbits(31)
            self._bots[player] = Bot(seat.spec, player, self.arena, self._graph, seed)
            esper.add_component(entity, Autopilot(self._bots[player]))

    def _publish(self) -> None:
        """Shows a change made between two steps. Its events wait for the next step, so that each is heard once."""
        self._tick.snapshot = take_snapshot(self._tick, self._news)
        self.snapshot = self._tick.snapshot._replace(events=())
