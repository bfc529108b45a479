"""What the hands have just been doing: the network's memory. It acts in steps of two ticks, as people were recorded."""

import numpy as np

from components.command import AIM_STEPS
from components.units import TICK
from systems.kernel import Record, inner

STEP_TICKS = 2
STEP = STEP_TICKS * TICK  # seconds
LONG_AGO = 50  # steps
HALF_TURN = AIM_STEPS // 2
FADE = 0.2  # the weight of the last turn in `spin` and `stir`

RECENT = np.dtype(
    [
        ("move", "i4"),
        ("last_move", "i4"),  # the last key that it held, now or before
        ("hooking", "i4"),
        ("on_ground", "i4"),
        # Steps since each changed, or happened.
        ("move_age", "i4"),
        ("hook_age", "i4"),
        ("ground_age", "i4"),
        ("jump_age", "i4"),
        ("shot_age", "i4"),
        ("turn_age", "i4"),
        ("aim", "i4"),
        # The last four turns, as shares of half a turn, and the averages of their size with and without its sign.
        ("turn_1", "f4"),
        ("turn_2", "f4"),
        ("turn_3", "f4"),
        ("turn_4", "f4"),
        ("spin", "f4"),
        ("stir", "f4"),
    ]
)


def nothing_recent() -> np.ndarray:
    """An array of one record."""
    recents = np.zeros(1, RECENT)
    for name in RECENT.names or ():
        if name.endswith("_age"):
            recents[name] = LONG_AGO
    return recents


@inner
def turn_between(aim: int, later_aim: int) -> int:
    """The short way round, in steps of aim."""
    return (later_aim - aim + HALF_TURN) % AIM_STEPS - HALF_TURN


@inner
def _aged(age: int, has_happened: bool) -> int:
    return 0 if has_happened else min(age + 1, LONG_AGO)


@inner
def note_step(recent: Record, move: int, hooking: int, jumped: bool, shot: bool, aim: int, on_ground: int) -> None:
    turn = turn_between(recent.aim, aim) / HALF_TURN
    recent.move_age = _aged(recent.move_age, move != recent.move)
    recent.hook_age = _aged(recent.hook_age, hooking != recent.hooking)
    recent.ground_age = _aged(recent.ground_age, on_ground != recent.on_ground)
    recent.jump_age = _aged(recent.jump_age, jumped)
    recent.shot_age = _aged(recent.shot_age, shot)
    recent.turn_age = _aged(recent.turn_age, turn != 0)
    recent.move = move
    if move:
        recent.last_move = move
    recent.hooking = hooking
    recent.on_ground = on_ground
    recent.aim = aim
    recent.turn_4 = recent.turn_3
    recent.turn_3 = recent.turn_2
    recent.turn_2 = recent.turn_1
    recent.turn_1 = turn
    recent.spin += FADE * (turn - recent.spin)
    recent.stir += FADE * (abs(turn) - recent.stir)
