"""Which moves a bot travels by, and how hard it thinks about them."""

from typing import Literal

from components.specs.base import Spec, quantity, setting

MoveKind = Literal["jump", "air_jump", "drop_through", "dash", "hook"]


class MovesSpec(Spec):
    """How a bot travels. A route costs its time, plus these charges; the cheapest is taken.

    A charge below 0 is a liking: the time that it will give up to make that move on the way.
    """

    forbid: tuple[MoveKind, ...] = setting((), "Kinds of move that it never makes.")
    learned: bool = setting(
        True, "Whether it moves as the network that learned from people proposes. If not, it takes the cheapest plan."
    )
    jump: float = quantity(0.2, -1, 30, "seconds", "Charge for a jump from the ground.")
    air_jump: float = quantity(0.2, -1, 30, "seconds", "Charge for a jump in the air.")
    drop_through: float = quantity(0, 0, 30, "seconds", "Charge for dropping through a platform.")
    dash: float = quantity(0.1, -1, 30, "seconds", "Charge for a dash.")
    hook: float = quantity(0.1, -1, 30, "seconds", "Charge for throwing the hook.")
    caution: float = quantity(1, 0, 10, "times", "Weight of the risk that a slip of the hand spoils a move.")
    flight: float = quantity(0, -0.6, 3, "times", "Charge for each second on the ground: its liking for the air.")
    coasting: float = quantity(0, 0, 3, "times", "Charge for each second in the air with no movement key held.")
    tug: float = quantity(0, 0, 1, "seconds", "Shortest time for which it plans to hold the hook.")
    steadiness: float = quantity(0.03, 0, 1, "seconds", "Charge for each change of the movement keys.")
    foresight: int = quantity(
        100,
        20,
        5000,
        "steps",
        "Movement steps that it imagines a tick. Each 25, to 400, gives it one more proposal.",
    )
