"""Checks on rules, snapshots and events that come from someone else's replay or server."""

import re
from collections.abc import Iterable
from dataclasses import fields

from pydantic import ValidationError

from components.config import Rules
from components.errors import UserError
from components.events import OTHER_DEATHS, Died, Event
from components.layout import Layout
from components.snapshot import PlayerView, Snapshot
from components.units import MAX_FIGHTERS
from game.common.text import first_fault, plain_text
from game.content.rules import playable
from systems.layout import read_layout

MAX_NAME = 60
MAX_FIGURE = 1e9
MAX_DISTANCE = 1e5
COLOUR = re.compile(r"#[0-9a-fA-F]{6}")


def plain_player(view: PlayerView) -> PlayerView:
    if view.name.isprintable() and len(view.name) <= MAX_NAME and view.bot.isprintable() and len(view.bot) <= MAX_NAME:
        return view
    return view._replace(name=plain_text(view.name, MAX_NAME), bot=plain_text(view.bot, MAX_NAME))


def read_rules(text: bytes) -> tuple[Rules, Layout]:
    """From JSON. Fields of another release are ignored, and missing ones take their defaults."""
    try:
        rules = Rules.model_validate_json(text, extra="ignore")
    except ValidationError as error:
        raise UserError(first_fault(error)) from None
    return playable(rules), read_layout(rules.map)


def is_sound(snapshot: Snapshot, rules: Rules, layout: Layout) -> bool:
    """Whether every name in it is defined and every figure is one that can be drawn."""
    weapons = rules.weapons
    return (
        len(snapshot.pickups) == len(layout.things)
        and _within(MAX_FIGURE, (snapshot.tick, snapshot.clock, *snapshot.score.values()))
        and all(player in snapshot.players for player in snapshot.winners)
        and all(
            0 <= number == player.player < MAX_FIGHTERS and COLOUR.fullmatch(player.colour)
            for number, player in snapshot.players.items()
        )
        and all(
            number == fighter.player
            and number in snapshot.players
            and (fighter.weapon in weapons or not fighter.weapon)
            and fighter.ammo.keys() <= weapons.keys()
            and _within(MAX_DISTANCE, (*fighter.motion[:6], fighter.health, fighter.armour, *fighter.ammo.values()))
            and _within(MAX_FIGURE, (*fighter.motion[6:], fighter.command.aim))
            and abs(fighter.command.move) <= 1
            for number, fighter in snapshot.fighters.items()
        )
        and all(
            shot.weapon in weapons and _within(MAX_DISTANCE, (shot.x, shot.y, shot.vx, shot.vy))
            for shot in snapshot.projectiles
        )
        and len(snapshot.flags) <= 2
        and all(flag.team and _within(MAX_DISTANCE, (flag.x, flag.y)) for flag in snapshot.flags)
        and _within(MAX_FIGURE, (flag.recall_at for flag in snapshot.flags))
    )


def fits(event: Event, rules: Rules, layout: Layout) -> bool:
    """Whether the event can be shown. One that cannot is left out."""
    for field in fields(event):
        value = getattr(event, field.name)
        match field.name:
            case "weapon":
                fine = value in rules.weapons or (isinstance(event, Died) and value in OTHER_DEATHS)
            case "player" | "by":
                fine = value is None or 0 <= value < MAX_FIGHTERS
            case "pickup":
                fine = 0 <= value < len(layout.things)
            case "kind":
                fine = value in rules.pickups
            case "team":
                fine = bool(value)
            case "path":
                fine = len(value) >= 2 and all(_within(MAX_DISTANCE, point) for point in value)
            case _:
                fine = not isinstance(value, int | float) or abs(value) < MAX_DISTANCE
        if not fine:
            return False
    return True


def _within(limit: float, figures: Iterable[float]) -> bool:
    return sum(map(abs, figures)) < limit  # false for NaN too
