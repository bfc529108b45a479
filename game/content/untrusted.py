"""Checks on rules, snapshots and events that come from someone else's replay or server."""

import math
import re
from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from pydantic import ValidationError

from components.catalogue import declarations
from components.config import Rules
from components.errors import UserError
from components.events import MAX_EVENT_TEXT, OTHER_DEATHS, Died, Event, Hurt
from components.layout import Layout
from components.scoreboard import PlayerView, RoundView
from components.seen import MAX_NAMED_NUMBERS, Declaration, NamedNumbers, PlayerNumber, SeenField
from components.snapshot import FighterView, ProjectileView, Snapshot
from components.things import NO_THINGS, Things
from components.units import MAX_FIGHTERS
from components.world.effects import NamedEffects
from components.world.thing import NUMBERS, Thing
from components.world.zone import Zone
from game.common.text import first_fault, plain_text
from game.content.rules import playable
from systems.layout import read_layout

MAX_NAME = 60
MAX_FIGURE = 1e9
MAX_DISTANCE = 1e5
COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
PLAYERS = range(MAX_FIGHTERS)
PLAYER_TEXTS = ("name", "bot", "crest")


def plain_player(view: PlayerView) -> PlayerView:
    if all(_is_plain(getattr(view, field), MAX_NAME) for field in PLAYER_TEXTS):
        return view
    plain: dict[str, Any] = {field: plain_text(getattr(view, field), MAX_NAME) for field in PLAYER_TEXTS}
    return view._replace(**plain)


def read_rules(text: bytes) -> tuple[Rules, Layout]:
    """From JSON. Fields of another release are ignored, and missing ones take their defaults."""
    return checked_rules(parse_rules(text))


def parse_rules(text: bytes) -> Rules:
    try:
        return Rules.model_validate_json(text, extra="ignore")
    except ValidationError as error:
        raise UserError(first_fault(error)) from None


def checked_rules(rules: Rules) -> tuple[Rules, Layout]:
    return playable(rules), read_layout(rules.map)


class Inspector:
    """Says whether every name in something is defined by the rules, and every figure is one that can be drawn."""

    def __init__(self, rules: Rules) -> None:
        self._weapons = rules.weapons
        self._roles = {"", *(name for name, role in rules.mode.roles.items() if role)}
        self._zones = {name for name, zone in rules.mode.zones.items() if zone}
        self._effects = rules.effects
        self._kinds = rules.things.keys() | rules.pickups.keys()
        self._passed = NO_THINGS  # the last that were sound, so that only changes need a look

    def passes_snapshot(self, snapshot: Snapshot) -> bool:
        players = snapshot.players
        return (
            _within(MAX_FIGURE, (snapshot.tick, snapshot.clock, *snapshot.score.values()))
            and all(winner in players for winner in snapshot.winners)
            and all(_passes_player(number, player) for number, player in players.items())
            and all(player.role in self._roles for player in players.values())
            and _passes_round(snapshot.round)
            and snapshot.fighters.keys() <= players.keys()
            and all(self._passes_fighter(number, fighter) for number, fighter in snapshot.fighters.items())
            and all(map(self._passes_shot, snapshot.projectiles))
            and self.passes_things(snapshot.things)
        )

    def passes_things(self, things: Things) -> bool:
        if things is self._passed:
            return True
        declared = declarations()
        for name, rows in things.changes_since(self._passed).items():
            if not all(self._passes_row(declared[name], number, row) for number, row in rows.items()):
                return False
        placed = things.of(Thing).keys()
        for name, table in things.items():
            unplaced = table.keys() - placed
            if not all(number in PLAYERS and declared[name].on_fighters for number in unplaced):
                return False
        self._passed = things
        return True

    def passes_event(self, event: Event) -> bool:
        return all(self._passes_event_field(event, field.name) for field in fields(event))

    def _passes_fighter(self, number: int, fighter: FighterView) -> bool:
        return (
            number == fighter.player
            and (fighter.weapon in self._weapons or not fighter.weapon)
            and fighter.ammo.keys() <= self._weapons.keys()
            and _within(MAX_FIGURE, (*fighter.motion, fighter.command.aim))
            and _within(MAX_DISTANCE, _drawn_figures(fighter))
            and abs(fighter.command.move) <= 1
        )

    def _passes_shot(self, shot: ProjectileView) -> bool:
        return shot.weapon in self._weapons and _within(MAX_DISTANCE, (shot.x, shot.y, shot.vx, shot.vy))

    def _passes_row(self, declaration: Declaration, number: int, row: Any) -> bool:
        if row is None:
            return True
        if declaration.component is Thing:
            is_things_number = number in NUMBERS and number not in PLAYERS
            return is_things_number and row.kind in self._kinds and _within(MAX_DISTANCE, (row.x, row.y))
        if declaration.component is NamedEffects and any(name not in self._effects for name, _ in row.ends_at):
            return False
        if declaration.component is Zone:
            sizes = row.half_width, row.half_height, row.margin_x, row.margin_y, row.place
            if row.name not in self._zones or min(sizes) < 0 or not _within(MAX_DISTANCE, sizes):
                return False
        return all(map(_passes_seen_field, declaration.fields, row))

    def _passes_event_field(self, event: Event, name: str) -> bool:
        value = getattr(event, name)
        match name:
            case "weapon":
                return value in self._weapons or (isinstance(event, Died | Hurt) and value in OTHER_DEATHS)
            case "player" | "by" | "to":
                return value is None or value in PLAYERS
            case "thing":
                return value in NUMBERS
            case "kind":
                return value in self._kinds
            case "effect":
                return value in self._effects
            case "team":
                return bool(value)
            case "text":
                return _is_plain(value, MAX_EVENT_TEXT)
            case "path":
                return len(value) >= 2 and all(_within(MAX_DISTANCE, point) for point in value)
        return not isinstance(value, int | float) or abs(value) < MAX_DISTANCE


def _is_plain(text: str, limit: int) -> bool:
    return len(text) <= limit and text.isprintable()


def _passes_player(number: int, player: PlayerView) -> bool:
    is_seated = number == player.player and number in PLAYERS
    figures = player.points, player.lives, player.checkpoint, *player.counters
    return is_seated and bool(COLOUR.fullmatch(player.colour)) and _within(MAX_FIGURE, figures)


def _passes_round(round: RoundView) -> bool:
    counters = (value for values in round.counters.values() for value in values)
    figures = round.number, round.began_at, round.resumes_at, round.extra_time, *counters
    return _within(MAX_FIGURE, figures) and all(winner in PLAYERS for winner in round.winners)


def _passes_seen_field(field: SeenField, value: Any) -> bool:
    """Its type is right already, or it could not have been read."""
    if value is None or field.kind is str:
        return True
    if field.kind == NamedNumbers:
        return len(value) <= MAX_NAMED_NUMBERS
    return value in PLAYERS if field.kind is PlayerNumber else not math.isnan(value)


def _drawn_figures(fighter: FighterView) -> tuple[float, ...]:
    motion = fighter.motion
    flight = motion.x, motion.y, motion.vx, motion.vy, motion.hook_x, motion.hook_y
    return *flight, fighter.health, fighter.armour, *fighter.ammo.values()


def _within(limit: float, figures: Iterable[float]) -> bool:
    return sum(map(abs, figures)) < limit  # false for NaN too
