"""What a record is set on: all that can make a run faster or slower, and nothing that is only seen or heard."""

import hashlib
import json
from dataclasses import fields
from typing import Any

import numpy as np
from pydantic import BaseModel

from components.config import Rules
from components.layout import Layout
from components.specs.mode import ModeSpec
from components.tiles import TileKind
from systems.kinds_in_play import kinds_in_play, weapons_named_by
from systems.layout import read_layout
from systems.rules.rulebook import rulebook_of

KEY_LETTERS = 24

_LOOKS = {"name", "description", "sprite", "shot_sprite", "trail", "colour", "size", "sound", "hidden", "slot"}
_MODE_FIGURES = {"weapons", "health", "lives", "respawn_time", "give_up_penalty", "zones", "roles"}
_BOOKKEEPING = ("score", "score_side", "score_for", "set", "add", "say", "tell", "end_round", "end_match", "set_clock")


def trial_key(rules: Rules) -> str:
    """Stored records are found by it, so it must give the same for the same rules in every release."""
    layout = read_layout(rules.map)
    facts = {
        "ground": _ground(layout),
        "gates": sorted(layout.terrain.exits.items()),
        "spawns": layout.spawns,
        "marks": {name: layout.zones.get(name.lower()) for name in rules.mode.zones},
        "tuning": rules.tuning.model_dump(),
        "mode": _mode(rules.mode),
        "things": layout.things,
        "parts": _parts_in_play(rules, layout),
    }
    text = json.dumps(_plain(facts), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:KEY_LETTERS]


def _ground(layout: Layout) -> dict[str, object]:
    """By what each tile does, whatever its name, its symbol and its place in the legend."""
    used = {code: _properties(layout.kinds[code]) for code in np.unique(layout.tiles).tolist()}
    kinds = sorted(set(used.values()))
    places = np.zeros(len(layout.kinds), np.uint8)
    places[list(used)] = [kinds.index(properties) for properties in used.values()]
    return {"kinds": kinds, "width": layout.width, "tiles": hashlib.sha256(places[layout.tiles].tobytes()).hexdigest()}


def _properties(kind: TileKind) -> str:
    names = {field.name for field in fields(kind)} - {"name", "spec"}
    return json.dumps(_plain({name: getattr(kind, name) for name in names if getattr(kind, name)}), sort_keys=True)


def _mode(mode: ModeSpec) -> dict[str, object]:
    acting = [
        rule.spec for rule in rulebook_of(mode).rules if not all(action.does(*_BOOKKEEPING) for action in rule.actions)
    ]
    return {"rules": acting, **{figure: getattr(mode, figure) for figure in _MODE_FIGURES}}


def _parts_in_play(rules: Rules, layout: Layout) -> dict[str, object]:
    things = kinds_in_play(rules, layout)
    gifts = [thing.components.gives for thing in things.values() if thing.components.gives]
    held = [*weapons_named_by(rules.mode), *(gift.weapon for gift in gifts if gift.weapon)]
    weapons = {name: rules.weapons[name] for name in held}
    given = [giver.effect for giver in (*gifts, *weapons.values()) if giver.effect]
    effects = [*given, *rulebook_of(rules.mode).names("effect"), *rules.mode.effects]
    return {"things": things, "weapons": weapons, "effects": {name: rules.effects.get(name) for name in effects}}


def _plain(value: Any) -> Any:
    """As JSON, in which 1 is 1.0. A spec gives only what differs from its defaults, so a new key changes nothing."""
    if isinstance(value, BaseModel):
        changed = value.model_dump(exclude_defaults=True).keys() - _LOOKS
        return {key: _plain(getattr(value, key)) for key in changed}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return float(value) if isinstance(value, int | float) else value
