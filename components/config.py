"""Everything a match is made from, with every name already looked up."""

from dataclasses import dataclass
from typing import Any, Self

from components.specs.base import Spec
from components.specs.bot import BotSpec
from components.specs.effect import EffectSpec
from components.specs.map import MapSpec
from components.specs.mode import ModeSpec
from components.specs.movement import TuningSpec
from components.specs.pickup import PickupSpec
from components.specs.weapon import WeaponSpec
from components.thing_spec import ThingSpec, pickup_as_thing
from components.units import Team
from components.world.zone import ZONE_KIND

ROLE_FIGURES = ("health", "weapons", "lives", "respawn_time", "healing")


class Rules(Spec):
    """The map and all figures in force. The map's and mode's overrides are already folded into `tuning` and `mode`."""

    map: MapSpec
    mode: ModeSpec
    tuning: TuningSpec
    weapons: dict[str, WeaponSpec]
    pickups: dict[str, PickupSpec]
    things: dict[str, ThingSpec] = {}  # noqa: RUF012 - pydantic copies it
    effects: dict[str, EffectSpec] = {}  # noqa: RUF012
    bots: dict[str, BotSpec] = {}  # noqa: RUF012 - those that the mode brings in

    def thing_kind(self, name: str) -> ThingSpec:
        """A pickup hides a thing of the same name, unless that is a flag."""
        thing = self.things.get(name)
        if thing and (thing.components.flag or name not in self.pickups):
            return thing
        return pickup_as_thing(self.pickups[name])

    def thing_kinds(self) -> dict[str, ThingSpec]:
        """All that can lie about, pickups included."""
        return {name: self.thing_kind(name) for name in (*self.things, *self.pickups)}

    def with_mode(self, **changes: object) -> Self:
        return self.model_copy(update={"mode": self.mode.model_copy(update=changes)})

    def with_parts_of_mode(self) -> Self:
        """With the mode's own effects and roles among the effects, and a kind of thing for its zones."""
        mode = self.mode
        own = {name: spec for name, spec in (*mode.effects.items(), *mode.roles.items()) if spec}
        effects = {name: _as_effect(spec, mode.title_of(name)) for name, spec in own.items()}
        zone_kind = {ZONE_KIND: ThingSpec()} if any(mode.zones.values()) else {}
        return self.model_copy(update={"effects": self.effects | effects, "things": self.things | zone_kind})

    def as_role(self, name: str) -> Self:
        """As they are for a fighter who has that role, or none."""
        role = self.mode.roles.get(name)
        figures = {key: getattr(role, key) for key in ROLE_FIGURES if role and getattr(role, key) is not None}
        return self.with_mode(**figures) if figures else self


def _as_effect(spec: EffectSpec, title: str) -> EffectSpec:
    figures: dict[str, Any] = {key: getattr(spec, key) for key in EffectSpec.model_fields} | {"name": title}
    return EffectSpec.model_construct(**figures)


@dataclass(frozen=True, slots=True)
class Seat:
    """One fighter's place. Without a `spec` it is driven by the commands given to the match."""

    name: str
    team: Team = ""  # in team modes, "" joins the smaller side
    colour: str = ""  # "#rrggbb", or "" for the bot's own or one chosen by player number
    bot: str = ""  # the bot's name in the content, "" for a person
    spec: BotSpec | None = None
    crest: str = ""  # a sprite, or "" for the bot's own or one chosen by player number
    level: float | None = None  # of the skill ladder, where `spec` is that bot brought to it


@dataclass(frozen=True, slots=True)
class MatchConfig:
    rules: Rules
    seats: tuple[Seat, ...]
