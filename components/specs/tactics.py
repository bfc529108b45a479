"""A bot's judgement and tastes in a fight."""

from typing import Annotated, Literal

from pydantic import Field

from components.specs.applicability import above_zero, only, uses
from components.specs.base import Spec, quantity, setting

Role = Literal["", "attack", "defend", "follow", "escort", "chase", "return", "carry"]
Order = Literal["", "attack", "defend", "follow"]

_FIGHTS = uses("its brain", "fight", "play_role", "pursue_goal", "take_flag", "defend", "escort", "chase_carrier")


class TacticsSpec(Spec):
    """How a bot carries out what its brain decides."""

    target: Literal["nearest", "weakest", "likeliest"] = setting(
        "likeliest", "Whom it fights. `likeliest` weighs distance, the harm it saw them take, and a clear line."
    )
    grudge: float = quantity(0.3, 0, 1, "share", "How strongly it picks on whoever last killed or hurt it.")
    range: float = quantity(9, 1, 60, "tiles", "The distance it likes to fight at, if its weapon is any good there.")
    wariness: float = quantity(
        0.5, 0, 1, "share", "How much further it keeps from one who has been beating it up close."
    )
    high_ground: float = quantity(0.3, 0, 1, "share", "Its liking for being above its target.")
    footwork: float = quantity(0.7, 0, 1, "share", "How restlessly it changes place in a fight. 0 stands and shoots.")
    lead: float = quantity(0.8, 0, 1, "share", "How much of a target's movement it allows for when aiming.")
    trigger: float = quantity(0.5, 0, 1, "share", "Its readiness to spend scarce ammunition on unlikely shots.")
    focus: float = quantity(0, 0, 1, "share", "How far it gives up the hook to keep its aim, when it has no team role.")
    weapon_sense: float = quantity(0.7, 0, 1, "share", "How often it thinks of changing to a better weapon.")
    weapons: dict[str, Annotated[float, Field(ge=0, le=100)]] = setting(
        {}, "Its taste in weapons, by name: 1 is neutral, 2 counts one as twice as good, 0 shuns it.", max_length=100
    )
    dodge: float = quantity(0.5, 0, 1, "share", "Share of the threats it notices that it tries to dodge.")
    watchfulness: float = quantity(
        0.7, 0, 1, "share", "Chance that it notices an enemy's mine, at each glance. With 0 it ignores all mines."
    )
    hook_enemies: float = quantity(0.3, 0, 1, "share", "Its readiness to catch an enemy with the hook.")
    blast_jumps: float = quantity(0.5, 0, 1, "share", "Its readiness to give health for the speed of its own blast.")
    greed: float = quantity(1, 0, 5, "times", "How far out of its way it goes for a pickup.")
    power_ups: float = quantity(1, 0, 5, "times", "Its liking for a pickup that gives an effect, on top of `greed`.")
    timing: float = quantity(0.5, 0, 1, "share", "Chance that it counts the seconds until a taken pickup is back.")
    objective: float = quantity(
        1,
        0,
        1,
        "share",
        "How much it cares for what the rules reward, captures included. With 0 it only fights.",
    )
    role: Literal["any", "attack", "defend"] = setting("any", "Its part in a flag match. `any` takes what is open.")

    applicability = (
        only("range high_ground footwork", _FIGHTS, "have it `fight`"),
        only("lead trigger", uses("its brain", "shoot")),
        only("dodge", uses("its brain", "dodge"), "list `dodge` beside `shoot` there"),
        only("hook_enemies", uses("its brain", "hook_enemy"), "list `hook_enemy` beside `fight` there"),
        only("power_ups", above_zero("greed")),
        only("role", uses("its brain", "play_role", "pursue_goal", "role_is", "flag_duty")),
    )
