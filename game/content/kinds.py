"""The table of what a mod can hold. A new kind of file is one more row."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name

from components.specs.base import Spec
from components.specs.bot import LINKS

FORMAT = 1
YAML = (".yaml", ".yml")


_MAP_REFERS = {"theme": "themes", "tile_kinds.*.sprite": "sprites", "weapons.*": "weapons"}
_MODE_REFERS = {
    "weapons.*": "weapons",
    "roles.*.weapons.*": "weapons",
    "roles.*.bots.*": "bots",
    "roles.*.sound": "sounds",
    "effects.*.sound": "sounds",
}


@dataclass(frozen=True)
class Kind:
    """Code is named as `module:name`, and imported only when a file of the kind is read."""

    folder: str
    noun: str
    spec: str = ""  # none for pictures and sounds
    suffixes: tuple[str, ...] = YAML
    # Keys that name a file of another kind, extend one or spell one out: its folder, and the name taken by default.
    links: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    refers: Mapping[str, str] = field(default_factory=dict)  # dotted route, `*` for any step -> the kind it names
    keys_refer: Mapping[str, str] = field(default_factory=dict)  # likewise, for a mapping whose keys are names
    shorthands: str = ""  # a function of a file's node and its parent's, that spells them out
    faults: str = ""  # a function of the spec that gives a `Flaw` for each deeper fault

    @property
    def model(self) -> type[Spec]:
        return resolve_name(self.spec)


KINDS = {
    kind.folder: kind
    for kind in (
        Kind(
            "maps",
            "map",
            "components.specs.map:MapSpec",
            links={"tuning": ("tuning", "")},
            refers=_MAP_REFERS,
            faults="game.content.map_zones:zone_faults",
        ),
        Kind(
            "modes",
            "mode",
            "components.specs.mode:ModeSpec",
            links={"tuning": ("tuning", "")},
            refers=_MODE_REFERS,
            shorthands="game.content.mode_file:spelled_out",
        ),
        Kind(
            "drills",
            "drill",
            "components.specs.drill:DrillSpec",
            links={"tuning": ("tuning", ""), "map": ("maps", "")},
            refers=_MODE_REFERS | {f"map.{route}": folder for route, folder in _MAP_REFERS.items()},
            shorthands="game.content.mode_file:spelled_out",
            faults="game.content.drill_checks:drill_faults",
        ),
        Kind(
            "cups",
            "cup",
            "components.specs.cup:CupSpec",
            refers={
                "after": "cups",
                "prize": "sprites",
                "stages.*.map": "maps",
                "stages.*.mode": "modes",
                "stages.*.opponents": "bots",
                "stages.*.opponents.*": "bots",
                "stages.*.allies": "bots",
                "stages.*.allies.*": "bots",
            },
            faults="game.content.cup_checks:cup_faults",
        ),
        Kind("tuning", "tuning", "components.specs.movement:TuningSpec"),
        Kind("effects", "effect", "components.specs.effect:EffectSpec", refers={"sound": "sounds"}),
        Kind(
            "weapons",
            "weapon",
            "components.specs.weapon:WeaponSpec",
            refers={"shot_sprite": "sprites", "sprite": "sprites", "sound": "sounds", "effect": "effects"},
            shorthands="game.content.plain_meanings:weapon_as_meant",
            faults="game.content.weapon_checks:weapon_faults",
        ),
        Kind(
            "pickups",
            "pickup",
            "components.specs.pickup:PickupSpec",
            refers={"weapon": "weapons", "effect": "effects", "sprite": "sprites"},
        ),
        Kind(
            "things",
            "thing",
            "components.thing_spec:ThingSpec",
            refers={
                "sprite": "sprites",
                "components.gives.weapon": "weapons",
                "components.explodes.weapon": "weapons",
                "components.gives.effect": "effects",
            },
            faults="game.content.thing_checks:thing_faults",
        ),
        Kind(
            "tiles",
            "tile",
            "components.specs.tile:TileSpec",
            links={"tuning": ("tuning", "")},
            refers={"sprite": "sprites"},
        ),
        Kind(
            "bots",
            "bot",
            "components.specs.bot:BotSpec",
            links=LINKS,
            refers={"crest": "sprites"},
            keys_refer={"tactics.weapons": "weapons"},
            shorthands="game.content.plain_meanings:bot_as_meant",
            faults="systems.ai.brains.check:bot_problems",
        ),
        Kind(
            "brains",
            "brain",
            "components.specs.brain:BrainSpec",
            shorthands="game.content.plain_meanings:brain_as_meant",
            faults="systems.ai.brains.check:brain_problems",
        ),
        Kind("hands", "hands", "components.specs.hands:HandsSpec"),
        Kind("moves", "moves", "components.specs.moves:MovesSpec"),
        Kind(
            "themes",
            "theme",
            "components.specs.theme:ThemeSpec",
            refers={"decorations.*.sprite": "sprites", "tiles.*": "sprites", "tile_tops.*": "sprites"},
        ),
        Kind(
            "decorations",
            "decoration",
            "components.specs.decoration:DecorationSpec",
            refers={"sprite": "sprites", "stem": "sprites"},
        ),
        Kind("sprites", "sprite", suffixes=(".png",)),
        Kind("sounds", "sound", suffixes=(".wav",)),
    )
}
NOUNS = {kind.noun: kind for kind in KINDS.values()}


def kind_named(word: str) -> Kind:
    """By its folder or its noun: `bots` or `bot`."""
    return KINDS.get(word) or NOUNS[word]


def spec_kinds() -> list[Kind]:
    """Those that are written in YAML: all but pictures and sounds."""
    return [kind for kind in KINDS.values() if kind.spec]
