"""How well, and in what rhythm, a bot works the mouse and keys."""

from components.specs.applicability import above_zero, only
from components.specs.base import Spec, quantity


class HandsSpec(Spec):
    """A bot's hands on one mouse and a keyboard.

    The defaults stand for the recorded people whose movement the network learned. Slower or rougher figures bend it,
    but no figure makes its keys or throws quicker or truer than theirs. With no `flick_time` the hands are a machine's,
    which the planner alone drives. With every figure at 0 they are instant and exact.
    """

    flick_time: float = quantity(0.072, 0, 1, "seconds", "Time to swing the aim through a right angle.")
    overshoot: float = quantity(0.03, -0.5, 0.5, "share", "How far past its mark a swing ends, on average.")
    scatter: float = quantity(0.125, 0, 1, "share", "Error of a swing at a target, against the swing's size.")
    tremor: float = quantity(2.6, 0, 45, "degrees", "Error of even the smallest swing at a target.")
    correction_time: float = quantity(0.08, 0, 2, "seconds", "Wait between a swing and the one that corrects it.")
    tracking_lag: float = quantity(0.11, 0, 2, "seconds", "How late the aim takes up a target's change of course.")
    hook_error: float = quantity(2, 0, 30, "degrees", "Error in a throw of the hook.")
    circling: float = quantity(0.6, 0, 1, "share", "Its habit of taking wide swings the same way round, long or not.")
    follow_through: float = quantity(0.1, 0, 1, "seconds", "How long the mouse stays put after a throw of the hook.")
    glance_time: float = quantity(0.22, 0, 10, "seconds", "Time between glances, with nothing to shoot at.")
    roving: float = quantity(0.6, 0, 1, "share", "How readily a glance goes behind it, with no enemy in view.")
    rest: float = quantity(0.22, 0, 1, "share", "Chance that the mouse lies still in place of a glance.")

    trigger_angle: float = quantity(18, 0, 90, "degrees", "How far off its target it is content to shoot.")
    click_time: float = quantity(0.05, 0, 3, "seconds", "Usual wait between a weapon being ready and the click.")
    burst_time: float = quantity(
        0.22, 0, 2, "seconds", "How long it clicks on after losing its aim, if shots are free."
    )
    switch_time: float = quantity(0.15, 0, 3, "seconds", "Time to find a weapon's key.")

    key_time: float = quantity(0.08, 0, 0.5, "seconds", "Shortest time that a movement key is usually held.")
    key_gap: float = quantity(0.024, 0, 0.3, "seconds", "Usual gap between letting go of left and pressing right.")
    landing_time: float = quantity(0.065, 0, 1, "seconds", "Usual time on the ground before it can jump again.")
    unevenness: float = quantity(0.85, 0, 1.5, "times", "How much each of its waits differs from the last.")
    pauses: float = quantity(3, 0, 60, "a minute", "How often it stands still when nothing presses.")
    pause_time: float = quantity(0.3, 0, 1.5, "seconds", "Usual length of such a pause.")
    fluffs: float = quantity(0.02, 0, 1, "share", "Share of jumps and dashes that come late, and hooks that go wide.")

    applicability = (only("pause_time", above_zero("pauses")),)

    @property
    def is_a_machines(self) -> bool:
        return not self.flick_time


PEOPLE = HandsSpec.model_construct()  # the defaults stand for those whom the network learned from
