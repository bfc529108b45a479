"""How fighters move."""

from components.specs.applicability import above_zero, only
from components.specs.base import Spec, quantity


class TuningSpec(Spec):
    """How fighters run, jump, dash and hook. Bots work out their routes from these figures."""

    gravity: float = quantity(39, 5, 150, "tiles/s²", "Downward pull on fighters and dropped flags.")
    max_speed: float = quantity(70, 20, 150, "tiles/s", "Nothing moves a fighter faster than this along an axis.")

    run_speed: float = quantity(15.6, 2, 50, "tiles/s", "Top speed on foot.")
    run_acceleration: float = quantity(156, 10, 1000, "tiles/s²", "How quickly running reaches its top speed.")
    run_drag: float = quantity(20, 0, 500, "tiles/s²", "How quickly the ground takes away speed above a run.")
    ground_friction: float = quantity(0.5, 0.01, 1, "share", "Speed lost each tick on the ground with no key held.")
    air_speed: float = quantity(7.8, 1, 50, "tiles/s", "Speed that steering reaches in the air. Higher speed is kept.")
    air_acceleration: float = quantity(117, 5, 1000, "tiles/s²", "How quickly steering acts in the air.")
    air_friction: float = quantity(0.05, 0, 1, "share", "Speed lost each tick in the air with no key held.")

    jump_speed: float = quantity(20.7, 0, 60, "tiles/s", "Upward speed of a jump from the ground.")
    air_jump_speed: float = quantity(19.2, 0, 60, "tiles/s", "Upward speed of a jump in the air.")
    air_jumps: int = quantity(1, 0, 5, "jumps", "Jumps in the air between two landings.")
    jump_cut: float = quantity(0.55, 0, 1, "share", "Upward speed kept when the jump key is let go early.")
    coyote_time: float = quantity(0.1, 0, 0.5, "seconds", "How long after a ledge a jump still counts as from it.")
    jump_buffer: float = quantity(0.1, 0, 0.5, "seconds", "How long before landing a jump press is remembered.")
    corner_slip: float = quantity(0.3, 0, 0.4, "tiles", "The largest overlap at which a fighter slips round a corner.")

    dashes: int = quantity(1, 0, 5, "dashes", "Dashes between two landings. 0 removes the dash.")
    dash_speed: float = quantity(30, 5, 100, "tiles/s", "Speed during a dash. A faster fighter is not slowed.")
    dash_time: float = quantity(0.15, 0.02, 0.6, "seconds", "How long a dash lasts.")
    dash_exit_speed: float = quantity(20, 0, 100, "tiles/s", "Speed on leaving a dash.")
    dash_exit_up: float = quantity(0.75, 0, 1, "share", "Share of the exit speed that an upward dash keeps.")
    dash_cooldown: float = quantity(0.6, 0, 10, "seconds", "Wait from the end of one dash to the next.")

    hook_length: float = quantity(11.9, 0, 40, "tiles", "How far the hook reaches. 0 removes the hook.")
    hook_speed: float = quantity(125, 20, 500, "tiles/s", "How fast the hook flies.")
    hook_acceleration: float = quantity(234, 0, 1000, "tiles/s²", "How hard the hook pulls.")
    hook_pull_speed: float = quantity(23.4, 1, 80, "tiles/s", "The speed up to which the hook pulls.")
    hook_downward: float = quantity(0.3, 0, 1, "share", "Share of the pull that acts downward.")
    hook_with_steering: float = quantity(0.95, 0, 1, "share", "Share of the sideways pull when steering with it.")
    hook_against_steering: float = quantity(0.75, 0, 1, "share", "Share of the sideways pull otherwise.")
    hook_slack: float = quantity(1.4, 0.5, 5, "tiles", "The hook does not pull from nearer than this.")
    hook_hold_time: float = quantity(1.2, 0, 10, "seconds", "How long the hook holds a fighter. 0 passes through them.")
    hook_victim_pull: float = quantity(
        1.5, 0, 5, "times", "Pull on a hooked fighter at full length, against the usual."
    )
    hook_holder_pull: float = quantity(0.25, 0, 5, "times", "Pull on the one who holds them, likewise.")

    applicability = (
        only("air_jump_speed", above_zero("air_jumps")),
        only("dash_speed dash_time dash_exit_speed dash_exit_up dash_cooldown", above_zero("dashes")),
        only("hook_speed hook_acceleration hook_pull_speed hook_slack hook_hold_time", above_zero("hook_length")),
        only("hook_downward hook_with_steering hook_against_steering", above_zero("hook_length")),
        only("hook_victim_pull hook_holder_pull", above_zero("hook_length") & above_zero("hook_hold_time")),
    )


def range_of(figure: str) -> tuple[float, float]:
    """The least and the most that a figure of the tuning may be, which movement and the network rely on."""
    lowest, highest = TuningSpec.model_fields[figure].metadata
    return lowest.ge, highest.le
