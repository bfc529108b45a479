"""Ways of playing that take no skill, and so should earn no medal. None of them looks at the screen."""

from math import pi, tau

from components.command import PRESS_WRAP, Command, aim_steps
from components.units import TICK, ticks
from game.drills.runs import Script

IDLE = "standing still"
HELD = 1
UP = pi / 2
DOWN = -pi / 2
WAYS = {"to the right": 0, "up a slope": UP / 2, "upward": UP, "to the left": pi, "down a slope": DOWN / 3}


def _taps(now: int, period: float) -> int:
    """The count of a button that is held for half of each period."""
    return (now // ticks(period / 2) + 1) % PRESS_WRAP


def _to_and_fro(now: int, period: float) -> int:
    return -1 if now // ticks(period / 2) % 2 else 1


def _spin(now: int, period: float) -> int:
    return aim_steps(now * TICK / period * tau)


def hold_fire(angle: float) -> Script:
    return lambda now: Command(fire=HELD, aim=aim_steps(angle))


def _hop_about(now: int) -> Command:
    return Command(move=_to_and_fro(now, 4), jump=_taps(now, 0.8))


def _mash(now: int) -> Command:
    command = _hop_about(now)._replace(aim=_spin(now, 1.3))
    return command._replace(dash=_taps(now, 0.7), hook=_taps(now, 0.5), fire=_taps(now, 0.16))


def _charge(now: int) -> Command:
    """Right for as long as a straight course might take, and then back."""
    move = _to_and_fro(now, 16)
    aim = aim_steps(UP - move * pi / 4)
    return Command(move=move, jump=_taps(now, 1.1), dash=_taps(now, 0.7), hook=_taps(now, 0.8), aim=aim)


TRICKS: dict[str, Script] = {
    IDLE: lambda now: Command(),
    **{f"holding fire {way}": hold_fire(angle) for way, angle in WAYS.items()},
    "spinning with fire held": lambda now: Command(fire=HELD, aim=_spin(now, 1.3)),
    "sweeping slowly with fire held": lambda now: Command(fire=HELD, aim=_spin(now, 7)),
    "hopping to and fro": _hop_about,
    "hopping and firing down": lambda now: _hop_about(now)._replace(fire=HELD, aim=aim_steps(DOWN)),
    "mashing every key": _mash,
    "charging blindly": _charge,
}
