"""Everything a match is made from, with every name already looked up."""

from dataclasses import dataclass
from typing import Self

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


class Rules(Spec):
    """The map and all figures in force. The map's and mode's overrides are already folded into `tuning` and `mode`."""

    map: MapSpec
    mode: ModeSpec
    tuning: TuningSpec
    weapons: dict[str, WeaponSpec]
    pickups: dict[str, PickupSpec]
    things: dict[str, ThingSpec] = {}  # noqa: RUF012 - pydantic copies it
    effects: dict[str, EffectSpec] = {}  # noqa: RUF012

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


@dataclass(frozen=True, slots=True)
class Seat:
    """One fighter's place. Without a `spec` it is driven by the commands given to the match."""

    name: str
    team: Team = ""  # in team modes, "" joins the smaller side
    colour: str = ""  # "#rrggbb", or "" for the bot's own or one chosen by player number
    bot: str = ""  # the bot's name in the content, "" for a person
    spec: BotSpec | None = None


@dataclass(frozen=True, slots=True)
class MatchConfig:
    rules: Rules
    seats: tuple[Seat, ...]
