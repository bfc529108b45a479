"""Whether a tuning is near enough to the recorded people's for their movement to be of use."""

from components.specs.movement import TuningSpec

RECORDED_TUNING = TuningSpec()  # the defaults keep the scale of the game that they played
TELLING_FIGURES = (
    "gravity",
    "run_speed",
    "run_acceleration",
    "ground_friction",
    "air_speed",
    "air_acceleration",
    "jump_speed",
    "air_jump_speed",
    "hook_length",
    "hook_speed",
    "hook_acceleration",
    "hook_pull_speed",
)
NEAR_TUNING = 1.35  # times


def is_near_recorded(tuning: TuningSpec) -> bool:
    ratios = (getattr(tuning, name) / getattr(RECORDED_TUNING, name) for name in TELLING_FIGURES)
    return all(1 / NEAR_TUNING <= ratio <= NEAR_TUNING for ratio in ratios)
