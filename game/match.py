"""A match: seeded, stepped at a fixed rate, and known to the outside only by its snapshots."""

import weakref
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Self

from components.autopilot import Autopilot
from components.command import Command
from components.config import MatchConfig, Rules, Seat
from components.events import Event
from components.scoreboard import PlayerView
from components.snapshot import Snapshot, UnseenRows
from components.units import Team
from components.world.agenda import Agenda
from game.common.graphs import graph_for
from game.common.weights import read_weights
from systems import comebacks, rearrange, resuming, roster
from systems.ai.bot import Bot
from systems.ai.navigation.graph import NavGraph
from systems.arena import Arena
from systems.input import deliver
from systems.players import part_of, player_entities, players
from systems.schedule import resting_systems, schedule
from systems.snapshots import Snapshots
from systems.spawning import set_down
from systems.tick import Tick
from systems.unseen import UnseenPart, unseen_rows
from systems.world import World, add, query, remove, single
from systems.zone_places import open_spots, place_zones

NOTHING: Mapping = MappingProxyType({})


def arena_for(rules: Rules) -> Arena:
    """With the places that the mode's rules need, which come from the map's routes."""
    arena = Arena(rules)
    if arena.objective.book.needs_places:
        graph = graph_for(rules)
        zones = {name: zone for name, zone in rules.mode.zones.items() if zone}
        arena.zones = place_zones(graph, arena.spawns, zones)
        arena.open_spots = open_spots(graph)
    return arena


class _SleepingBot:
    """Drives in place of a bot whose mind is still that of the arena before."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.voice = bot.voice

    def act(self, snapshot: Snapshot) -> Command:
        return self.bot.hands.let_go()


class Match:
    """Owns an esper world and a pymunk space. Any number can live in one process, on one thread."""

    snapshot: Snapshot

    def __init__(self, config: MatchConfig, seed: int = 0) -> None:
        self.seed = seed
        self._tick = Tick(arena_for(config.rules), seed)
        self._world = World(on_close=self._tick.space.close)
        self._schedule()
        self._snapshots = Snapshots()
        self._graph: NavGraph | None = None
        self._news: tuple[Event, ...] = ()  # the last step's events, which bots are given in the next
        self._had_lag = False
        rearrange.arrange(self._tick)
        for seat in config.seats:
            self._seat_bot(roster.join(self._tick, seat), seat)
        self._publish()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._world.close()

    @property
    def arena(self) -> Arena:
        return self._tick.arena

    def select(self) -> Tick:
        """Puts this match's world in force, for code that works on its entities."""
        self._world.select()
        return self._tick

    def bot(self, player: int) -> Bot | None:
        self.select()
        autopilot = part_of(player, Autopilot)
        driver = autopilot and autopilot.driver
        if isinstance(driver, _SleepingBot):
            return driver.bot
        return driver if isinstance(driver, Bot) else None

    def agenda(self) -> Agenda:
        """Which of the mode's rules have fired, and what they have yet to do."""
        self.select()
        return single(Agenda)

    def step(self, commands: Mapping[int, Command] = NOTHING, lag: Mapping[int, int] = NOTHING) -> Snapshot:
        """Plays a tick. `lag` is how many ticks late each player sees the others; their shots hit what they saw."""
        tick = self.select()
        tick.now += 1
        tick.work.begin_tick()
        if commands or lag or self._had_lag:
            deliver(commands, lag)
            self._had_lag = bool(lag)
        return self._world.process(tick, afterwards=self._end_tick)

    def _end_tick(self, tick: Tick) -> Snapshot:
        self._news = tuple(tick.events)
        tick.events.clear()
        self.snapshot = tick.snapshot = self._snapshots.take(tick, self._news)
        return self.snapshot

    def unseen(self) -> UnseenRows:
        """What `snapshot` leaves out, for a recorder."""
        self.select()
        return unseen_rows()

    def resume(self, snapshot: Snapshot, unseen: Sequence[UnseenPart]) -> None:
        """Takes a new match with no seats to a moment of another with the same rules. No one is a bot yet."""
        resuming.resume(self.select(), snapshot, unseen)
        self._publish()

    def hand_over(self, player: int, seat: Seat, lately: Sequence[Snapshot] = (), held: Command = Command()) -> None:
        """Gives a fighter to other hands, and changes nothing else. A bot first watches what happened `lately`."""
        self.select()
        self._seat_bot(player, seat)
        if bot := self.bot(player):
            for snapshot in lately:
                if player in snapshot.players:
                    held = bot.act(snapshot)
        resuming.change_hands(player, seat.bot, held)
        self._publish()

    def add_player(self, seat: Seat, number: int | None = None) -> int:
        """As player `number` if that is free, or else as the lowest that is."""
        player = roster.join(self.select(), seat, number)
        self._seat_bot(player, seat)
        self._publish()
        return player

    def remove_player(self, player: int) -> None:
        roster.leave(self.select(), player)
        self.arena.callouts.pop(player, None)
        self._publish()

    def change_seat(self, player: int, seat: Seat) -> None:
        """Hands a fighter, as it stands, to another bot or person."""
        roster.change_seat(self.select(), player, seat)
        self._seat_bot(player, seat)
        self._publish()

    def restore_score(self, player: int, earlier: PlayerView) -> None:
        """For someone who left this match and is back."""
        comebacks.restore_score(self.select(), player, earlier)
        self._publish()

    def plight_of(self, player: int) -> comebacks.Plight:
        return comebacks.plight_of(self.select(), player)

    def restore_plight(self, player: int, plight: comebacks.Plight) -> None:
        """For someone who is back, with a new fighter."""
        comebacks.restore_plight(self.select(), player, plight)
        self._publish()

    def home_team(self, player: int) -> Team:
        """The side that they joined, whatever the rules have done since."""
        self.select()
        return players()[player].home_team

    def place(self, player: int, x: float, y: float) -> None:
        """Sets a living fighter down somewhere, for the tutorial and for play from the editor's cursor."""
        set_down(self.select(), player, x, y)
        self._publish()

    def apply(self, rules: Rules) -> None:
        """Changes the map or any figure in mid-match."""
        self.move_to(arena_for(rules))
        while self.wake_bot():
            pass

    def move_to(self, arena: Arena) -> None:
        """The quick part of `apply`, for an arena that a worker has made. Each bot stands still until it is woken."""
        rearrange.rearrange(self.select(), arena)
        self._schedule()
        self._graph = None
        for _, autopilot in query(Autopilot):
            if isinstance(autopilot.driver, Bot):
                autopilot.driver = _SleepingBot(autopilot.driver)
        self._news = ()  # it may name what the new rules lack
        self._publish()

    def wake_bot(self) -> bool:
        """One more bot takes up the arena, which may take some milliseconds. False if none was left."""
        self.select()
        for _, autopilot in query(Autopilot):
            if isinstance(autopilot.driver, _SleepingBot):
                bot = autopilot.driver.bot
                bot.rearrange(self.arena, self._navigation_graph())
                autopilot.driver = bot
                return True
        return False

    def _schedule(self) -> None:
        # esper keeps the systems for as long as the world lasts, and the world should end when this is forgotten.
        match = weakref.proxy(self)
        systems = schedule(self.arena, lambda player, seat: match._seat_bot(player, seat))
        self._world.schedule(systems, resting_systems)

    def _navigation_graph(self) -> NavGraph:
        """Only a match with bots pays for it."""
        if self._graph is None:
            self._graph = graph_for(self.arena.rules)
        return self._graph

    def _seat_bot(self, player: int, seat: Seat) -> None:
        entity = player_entities()[player]
        self.arena.callouts.pop(player, None)
        remove(entity, Autopilot)
        if seat.spec:
            roster.reset_buttons(player)
            seed = self._tick.random.getrandbits(31)
            bot = Bot(seat.spec, player, self.arena, self._navigation_graph(), read_weights(), seed, self._tick.work)
            add(entity, Autopilot(bot, seat.level))

    def _publish(self) -> None:
        """Shows a change made between two steps. Its events wait for the next step, so that each is heard once."""
        self._tick.snapshot = self._snapshots.take(self._tick, self._news)
        self.snapshot = self._tick.snapshot._replace(events=())
