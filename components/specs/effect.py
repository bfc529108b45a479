"""Effects: changes to one fighter that last for a time."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from components.specs.applicability import false, only
from components.specs.base import Colour, Named, quantity, setting
from components.specs.movement import TuningSpec

MAX_EFFECTS = 8  # on one fighter at once
MAX_EFFECT_NAME = 60

if TYPE_CHECKING:
    TuningName = str
else:
    TuningName = Literal[tuple(TuningSpec.model_fields)]
Factor = Annotated[float, Field(ge=0, le=100)]


class EffectSpec(Named):
    """A change to one fighter, which a pickup or a hit gives for a time. Bots judge it from these figures alone."""

    tuning: dict[TuningName, Factor] = setting(
        {}, "Factors on figures of the tuning, such as `run_speed: 1.5`. 0 takes away `dashes` or `hook_length`."
    )
    damage_dealt: float = quantity(1, 0, 100, "times", "Factor on the damage that the fighter does.")
    damage_taken: float = quantity(1, 0, 100, "times", "Factor on the damage that the fighter takes.")
    protected: bool = setting(False, "No blow lands: no damage, no push and no effect. Pits and spikes still kill.")
    disarmed: bool = setting(False, "The fighter cannot fire.")
    rooted: bool = setting(False, "The fighter hangs where it is, and can aim and fire. No push or hook moves it.")
    helpless: bool = setting(False, "No key works, and the fighter is shown frozen in a block.")
    ends_on_attack: bool = setting(False, "It ends when the fighter fires or takes a flag.")
    colour: Colour | None = setting(None, "Colour of the aura round the fighter. Without one there is no aura.")
    size: float = quantity(1, 0.5, 3, "times", "Factor on the size of the fighter's picture. The hitbox stays.")
    sound: str | None = setting(None, "Played as it begins, by its name in sounds/.", max_length=60)

    applicability = (only("damage_taken", false("protected")),)
