"""Which themes, decorations, pictures and sounds a match shows, by name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from components.config import Rules
from components.specs.bot import BotSpec
from components.specs.decoration import DecorationSpec
from components.specs.theme import ThemeSpec, sprites_named
from game.content.provenance import items_in_play


@dataclass(frozen=True)
class AssetNames:
    sprites: set[str]
    sounds: set[str]


def assets_of_play(rules: Rules, bots: Iterable[BotSpec]) -> AssetNames:
    """Of the weapons, things and effects that can turn up, the kinds of tile, and the bots' crests."""
    items = set(items_in_play(rules, all_weapons=False))
    weapons = [rules.weapons[name] for kind, name in items if kind == "weapons" and name in rules.weapons]
    things = {name: rules.thing_kind(name) for kind, name in items if kind in ("things", "pickups")}
    gifts = [thing.components.gives for thing in things.values() if thing.components.gives]
    effects = {name for kind, name in items if kind == "effects"} | {*rules.mode.effects, *rules.mode.roles}
    effects |= {giver.effect for giver in (*weapons, *gifts) if giver.effect}
    sprites = [
        *(sprite for weapon in weapons for sprite in (weapon.sprite, weapon.shot_sprite)),
        *(thing.sprite or name for name, thing in things.items()),
        *(kind.sprite for kind in rules.map.tile_kinds.values()),
        *(bot.crest for bot in (*bots, *rules.bots.values())),
    ]
    sounds = [
        *(weapon.sound for weapon in weapons),
        *(effect.sound for name, effect in rules.effects.items() if name in effects),
    ]
    return AssetNames(set(filter(None, sprites)), set(filter(None, sounds)))


def sprites_of_scenery(themes: Iterable[ThemeSpec], decorations: Iterable[DecorationSpec]) -> Iterator[str]:
    for theme in themes:
        yield from theme.tiles.values()
        yield from theme.tile_tops.values()
        yield from sprites_named(theme)
    for decoration in decorations:
        yield from filter(None, (decoration.sprite, decoration.stem))
