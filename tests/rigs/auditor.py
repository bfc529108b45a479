"""Checks each tick of a match against the rules."""

import math
from collections import Counter, defaultdict

from components.events import Died, FlagChanged
from components.snapshot import Snapshot
from components.units import TEAMS
from components.world.health import Health
from components.world.respawn import Gone
from components.world.thing import MADE_THINGS, MAP_THINGS, Thing
from game.content.untrusted import Inspector
from game.match import Match
from systems.movement.collision import FALL_DEPTH


class BrokenRuleError(Exception):
    pass


class Auditor:
    """Keeps its own counts from the events, and compares each snapshot with them."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._counts: defaultdict[int, Counter[str]] = defaultdict(Counter)  # each player's kills, deaths and captures
        self._score: Counter[str] = Counter()
        self._rules = match.arena.rules
        self._inspector = Inspector(self._rules)

    def forget(self, player: int) -> None:
        self._counts[player].clear()

    def check(self, now: Snapshot) -> None:
        self._count_events(now)
        self._check_fighters(now)
        self._check_scoreboard(now)
        self._check_shots(now)
        self._check_flags(now)
        self._check_things(now)
        self._inspect(now)

    def _count_events(self, now: Snapshot) -> None:
        for event in now.events:
            if isinstance(event, Died):
                self._counts[event.player]["deaths"] += 1
                if _are_enemies(now, event.by, event.player):
                    self._credit(now, event.by, "kills")
            elif isinstance(event, FlagChanged) and event.news == "captured" and event.by is not None:
                self._credit(now, event.by, "captures")

    def _credit(self, now: Snapshot, player: int, deed: str) -> None:
        self._counts[player][deed] += 1
        if deed == self._match.arena.rules.mode.goal:
            self._score[now.players[player].team] += 1

    def _check_fighters(self, now: Snapshot) -> None:
        arena = self._match.arena
        for number, fighter in now.fighters.items():
            self._require(all(map(math.isfinite, fighter.motion)), "a body is not finite")
            self._require(arena.physics.fits(*fighter.motion.position), "a fighter is in a wall")
            self._require(0 < fighter.health <= arena.rules.mode.health, "health is out of range")
            self._require(0 <= fighter.armour <= arena.rules.mode.max_armour, "armour is out of range")
            self._require(fighter.team == now.players[number].team, "a fighter is on two sides")

    def _check_scoreboard(self, now: Snapshot) -> None:
        for number, line in now.players.items():
            shown = Counter(kills=line.kills, deaths=line.deaths, captures=line.captures)
            self._require(shown == self._counts[number], "the scoreboard does not add up")
            self._require(line.hits <= line.shots, "more hits than shots")
        for team, points in now.score.items():
            self._require(points == self._score[team], "wrong score")

    def _check_shots(self, now: Snapshot) -> None:
        for shot in now.projectiles:
            self._require(math.isfinite(shot.x + shot.y), "a shot is not finite")

    def _check_flags(self, now: Snapshot) -> None:
        flag_teams = TEAMS if self._match.arena.rules.mode.goal == "captures" else ()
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
                continue  # a flag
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
        if self._rules is not self._match.arena.rules:
            self._rules = self._match.arena.rules
            self._inspector = Inspector(self._rules)
        self._require(self._inspector.passes_snapshot(now), "a client would refuse the snapshot")
        self._require(all(map(self._inspector.passes_event, now.events)), "a client would refuse an event")

    def _require(self, holds: bool, fault: str) -> None:
        if not holds:
            raise BrokenRuleError(f"{fault}, at tick {self._match.snapshot.tick}")


def _are_enemies(now: Snapshot, one: int, other: int) -> bool:
    team = now.players[one].team
    return one != other and (not team or team != now.players[other].team)
