"""Checks each tick of a match against the rules."""

import math
from collections import Counter

from components.events import Died, FlagChanged
from components.scoreboard import ENDLESS_LIVES, MOST_LIVES, PlayerView
from components.snapshot import Snapshot
from components.specs.effect import MAX_EFFECTS
from components.units import TEAMS
from components.world.effects import effects_of
from components.world.flag import Carried
from components.world.health import Health
from components.world.respawn import Gone
from components.world.thing import MADE_THINGS, MAP_THINGS, Thing
from components.world.zone import Zone
from game.content.untrusted import Inspector
from game.match import Match
from game.net.broadcast import Broadcast
from game.net.feed import ClientFeed
from game.net.frames import Format, Frame
from game.net.inputs import Inbox
from systems.movement.collision import FALL_DEPTH
from systems.sight import are_friends

NEWCOMER = PlayerView(0, "", "", "")


class BrokenRuleError(Exception):
    pass


class Auditor:
    """Compares each snapshot with the last one and the events between them."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._rules_were_behind = False
        self._follow_rules()
        self.catch_up()

    def catch_up(self) -> None:
        """After a change that was made between two ticks."""
        self._before = self._match.snapshot
        if self._rules is not self._match.arena.rules:
            self._follow_rules()

    def check(self, now: Snapshot) -> None:
        self._check_fighters(now)
        self._check_tallies(now)
        self._check_points(now)
        self._check_standing(now)
        self._check_shots(now)
        self._check_flags(now)
        self._check_things(now)
        self._inspect(now)
        self._check_frame(now)
        self._before = now

    def _follow_rules(self) -> None:
        arena = self._match.arena
        self._rules = arena.rules
        self._inspector = Inspector(arena.rules)
        self._broadcast = Broadcast(Format(arena.rules, arena.layout), arena.rules, anonymous=False)
        self._feed = ClientFeed(self._broadcast, round=0)
        self._frames: dict[int, Frame] = {}

    def _check_fighters(self, now: Snapshot) -> None:
        arena = self._match.arena
        for number, fighter in now.fighters.items():
            line = now.players[number]
            self._require(all(map(math.isfinite, fighter.motion)), "a body is not finite")
            self._require(arena.physics.fits(*fighter.motion.position), "a fighter is in a wall")
            self._require(0 < fighter.health <= arena.rules_for(line.role).mode.health, "health is out of range")
            self._require(0 <= fighter.armour <= arena.rules.mode.max_armour, "armour is out of range")
            self._require(fighter.team == line.team, "a fighter is on two sides")
            self._require(line.lives != 0, "one who is out is on the field")
            self._require(len(effects_of(now.things, number)) <= MAX_EFFECTS, "too many effects")

    def _gain(self, line: PlayerView, tally: str) -> int:
        return getattr(line, tally) - getattr(self._before.players.get(line.player, NEWCOMER), tally)

    def _check_tallies(self, now: Snapshot) -> None:
        """If sides changed in this tick, a kill may have come before that or after."""
        deaths = [event for event in now.events if isinstance(event, Died)]
        captures = Counter(
            event.by for event in now.events if isinstance(event, FlagChanged) and event.news == "captured"
        )
        for number, line in now.players.items():
            slain = [death.player for death in deaths if death.by == number != death.player]
            were_enemies = [[_are_enemies(at, number, victim) for at in (self._before, now)] for victim in slain]
            fewest = sum(map(all, were_enemies))
            most = sum(map(any, were_enemies))
            self._require(fewest <= self._gain(line, "kills") <= most, "kills do not add up")
            own_deaths = sum(death.player == number for death in deaths)
            self._require(self._gain(line, "deaths") == own_deaths, "deaths do not add up")
            self._require(self._gain(line, "captures") == captures[number], "captures do not add up")
            self._require(line.hits <= line.shots, "more hits than shots")

    def _check_points(self, now: Snapshot) -> None:
        """Where they are a plain count. A new round may swap the sides, and rules that are behind score late."""
        were_behind = self._rules_were_behind
        self._rules_were_behind = bool(self._match.agenda().waiting)
        if were_behind or self._rules_were_behind:
            return
        tally = self._match.arena.objective.scores
        if tally == "points" or self._before.phase == "over" or now.round.number != self._before.round.number:
            return
        gains: Counter[str] = Counter()
        for line in now.players.values():
            self._require(self._gain(line, "points") == self._gain(line, tally), "wrong points")
            gains[line.team] += self._gain(line, tally)
        for team, points in now.score.items():
            self._require(points - self._before.score[team] == gains[team], "wrong score")

    def _check_standing(self, now: Snapshot) -> None:
        arena = self._match.arena
        mode = arena.rules.mode
        for line in now.players.values():
            role = mode.roles.get(line.role)
            self._require(bool(line.team) == mode.teams, "a team where there are none, or none where there are")
            self._require(not role or role.side in (None, line.team), "a role of the other side")
            self._require(ENDLESS_LIVES <= line.lives <= MOST_LIVES, "lives are out of range")
            self._require(line.lives == ENDLESS_LIVES or mode.limits_lives or line.extra, "lives that nothing limits")
            self._require(len(line.counters) == len(arena.objective.book.counters), "not the mode's counters")
            self._require(not line.extra or arena.objective.book.does("add_bots"), "a bot that no rule brought in")
        self._require(now.round.finished >= self._before.round.finished, "a round is played twice")
        zones = {zone.name for zone in now.things.of(Zone).values()}
        self._require(zones == {name for name, boxes in arena.zones.items() if boxes}, "not the mode's zones")
        self._require(all(load.by in now.fighters for load in now.things.of(Carried).values()), "a dead carrier")

    def _check_shots(self, now: Snapshot) -> None:
        for shot in now.projectiles:
            self._require(math.isfinite(shot.x + shot.y), "a shot is not finite")

    def _check_flags(self, now: Snapshot) -> None:
        flag_teams = TEAMS if self._match.arena.rules.mode.flags else ()
        self._require(tuple(flag.team for flag in now.flags) == flag_teams, "there is not one flag a team")
        for flag in now.flags:
            if flag.carrier is not None:
                carrier = now.fighters.get(flag.carrier)
                self._require(carrier is not None and carrier.team != flag.team, "a wrong carrier")

    def _check_things(self, now: Snapshot) -> None:
        arena = self._match.arena
        layout = arena.layout
        gone = now.things.of(Gone)
        healths = now.things.of(Health)
        for number, thing in now.things.of(Thing).items():
            if number not in MAP_THINGS and number not in MADE_THINGS:
                continue  # a flag or a zone
            parts = arena.kinds[thing.kind].components
            self._require(0 <= thing.x <= layout.width, "a thing is beside the map")
            self._require(FALL_DEPTH <= thing.y <= layout.height, "a thing is above or below the map")
            if number in gone:
                self._require(number in MAP_THINGS, "a dropped thing is waiting to come back")
                continue
            if parts.body:
                self._require(arena.physics.fits(thing.x, thing.y), "a thing is in a wall")
            if parts.health:
                self._require(0 < healths[number].points <= parts.health.points, "a thing's health is out of range")

    def _inspect(self, now: Snapshot) -> None:
        """As a client or a replay's reader would."""
        self._require(self._inspector.passes_snapshot(now), "a client would refuse the snapshot")
        self._require(all(map(self._inspector.passes_event, now.events)), "a client would refuse an event")

    def _check_frame(self, now: Snapshot) -> None:
        """A spectator's, which must be readable."""
        if self._broadcast.take(now):
            frame = self._broadcast.format.read(0, self._feed.next_frame(Inbox()), self._frames)
            self._feed.acknowledge(frame.tick)
            self._frames = {frame.tick: frame}
            self._require(self._inspector.passes_things(frame.things), "a client would refuse a frame")

    def _require(self, holds: bool, fault: str) -> None:
        if not holds:
            raise BrokenRuleError(f"{fault}, at tick {self._match.snapshot.tick}")


def _are_enemies(at: Snapshot, one: int, other: int) -> bool:
    return not are_friends(at.players.get(one, NEWCOMER).team, at.players.get(other, NEWCOMER).team)
