"""What a score or a time is set on: all that can change the play, and nothing that is only seen or heard.

Stored records are found by these digests, so the same rules must give the same one in every release.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import numpy as np
from pydantic import BaseModel

from components.config import Rules
from components.layout import Layout
from components.specs.rule import RuleSpec
from components.tiles import TileKind
from systems.kinds_in_play import kinds_in_play, weapons_named_by
from systems.layout import read_layout
from systems.rules.rulebook import rulebook_of

MESSAGES = ("say", "tell")

_WORDS = {"name", "description", "round_name", "lines", "chatter", "show"}
_LOOKS = {"sprite", "shot_sprite", "trail", "colour", "crest", "size", "sound", "hidden", "slot"}


def fingerprint(rules: Rules, of_mode: Mapping[str, object]) -> str:
    """Of the map, the tuning and all that is in play. How much of the mode counts is for the caller to say."""
    layout = read_layout(rules.map)
    facts = {
        "ground": _ground(layout),
        "gates": sorted(layout.terrain.exits.items()),
        "spawns": layout.spawns,
        "marks": {name: layout.zones.get(name.lower()) for name in rules.mode.zones},
        "tuning": rules.tuning.model_dump(),
        "mode": dict(of_mode),
        "things": layout.things,
        "parts": _parts_in_play(rules, layout),
    }
    if rules.mode.flags:
        facts["flags"] = layout.flags
    if rules.bots:
        facts["bots"] = rules.bots
    text = json.dumps(_plain(facts), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def changed_keys(spec: BaseModel) -> dict[str, Any]:
    """Those that differ from their defaults, so that a key which a later release adds changes nothing."""
    changed = spec.model_dump(exclude_defaults=True, by_alias=False).keys() - _WORDS - _LOOKS
    return {key: getattr(spec, key) for key in changed}


def rules_without(rules: Rules, *actions: str) -> list[RuleSpec]:
    """The mode's rules in order, less those actions, and less any rule that then does nothing."""
    specs = []
    for rule in rulebook_of(rules.mode).rules:
        read = zip(rule.spec.do, rule.actions, strict=True)
        if kept := tuple(text for text, action in read if not action.does(*actions)):
            specs.append(rule.spec.model_copy(update={"do": kept}))
    return specs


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


def _parts_in_play(rules: Rules, layout: Layout) -> dict[str, object]:
    things = kinds_in_play(rules, layout)
    gifts = [thing.components.gives for thing in things.values() if thing.components.gives]
    blasts = [thing.components.explodes for thing in things.values() if thing.components.explodes]
    named = [*weapons_named_by(rules.mode), *(part.weapon for part in (*gifts, *blasts))]
    weapons = {name: rules.weapons[name] for name in named if name in rules.weapons}
    given = [giver.effect for giver in (*gifts, *weapons.values()) if giver.effect]
    effects = [*given, *rulebook_of(rules.mode).names("effect"), *rules.mode.effects]
    return {"things": things, "weapons": weapons, "effects": {name: rules.effects.get(name) for name in effects}}


def _plain(value: Any) -> Any:
    """As JSON, in which 1 is 1.0."""
    if isinstance(value, BaseModel):
        return _plain(changed_keys(value))
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return float(value) if isinstance(value, int | float) else value
