"""A way of playing, as a few dozen figures. Times are in seconds, angles in degrees, and rates for a second."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from components.specs.mode import ModeSpec
from components.units import TICK, ticks
from game.clone.series import runs
from game.clone.tape import Tape

Style = dict[str, float]
Seen = dict[str, list]

FEWEST = 5  # observations, below which a figure is left out
TURN_TICKS = 6
ON_TARGET = 20  # degrees
SHORTEST_PAUSE = ticks(0.2)
LONGEST_REACTION = ticks(1.2)
LONGEST_CLICK = ticks(1.5)
SURPRISE = ticks(0.3)
SHOTS_OF = "shots of "

FIGURES: dict[str, tuple[str, Callable]] = {
    "ground_share": ("ground", np.mean),
    "coasting_share": ("coasting", np.mean),
    "standing_in_fights": ("standing_in_fights", np.mean),
    "standing_at_ease": ("standing_at_ease", np.mean),
    "pause": ("pause", np.median),
    "key_hold": ("key_hold", np.median),
    "short_key_hold": ("key_hold", lambda holds: np.percentile(holds, 10)),
    "hook_hold": ("hook_hold", np.median),
    "landing": ("landing", np.median),
    "usual_turn": ("turn", np.median),
    "fast_turn": ("turn", lambda turns: np.percentile(turns, 90)),
    "resting_share": ("turn", lambda turns: np.mean(np.array(turns) < 1)),
    "shot_error": ("shot_error", np.median),
    "range": ("range", np.median),
    "click_gap": ("click_gap", np.median),
    "click_spread": ("click_gap", lambda gaps: np.std(gaps) / np.mean(gaps)),
    "reaction": ("reaction", np.median),
}


def style_of(tapes: Sequence[Tape], mode: ModeSpec) -> Style:
    """The pooled style of one or more tapes. Clicks are timed on the weapon that everyone spawns with."""
    sidearm = mode.weapons[0] if mode.weapons else None
    seen: Seen = defaultdict(list)
    for tape in tapes:
        tape.cut()
        for life in tape.lives:
            _watch_keys(life, seen)
            _watch_mouse(life, seen, sidearm)
    style = {name: float(of(seen[source])) for name, (source, of) in FIGURES.items() if len(seen[source]) >= FEWEST}
    counts = sum((tape.counts for tape in tapes), Counter())
    seconds = max(sum(tape.seconds for tape in tapes), TICK)
    style |= {feat: counts[feat] / seconds for feat in ("jump", "air_jump", "dash", "hook_wall", "hook_fighter")}
    if len(shots := seen["shot"]) >= FEWEST:
        style["accuracy"] = counts["hits"] / len(shots)
        style |= {SHOTS_OF + weapon: count / len(shots) for weapon, count in Counter(shots).items()}
    return style


def _watch_keys(life: NDArray, seen: Seen) -> None:
    ground = life["ground"] == 1
    idle = life["move"] == 0
    fighting = np.isfinite(life["gap"])
    standing = ground & idle
    seen["ground"] += ground.tolist()
    seen["coasting"] += idle[~ground].tolist()
    seen["standing_in_fights"] += standing[fighting].tolist()
    seen["standing_at_ease"] += standing[~fighting].tolist()
    seen["pause"] += [(end - start) * TICK for start, end, on in runs(standing) if on and end - start >= SHORTEST_PAUSE]
    seen["key_hold"] += [(end - start) * TICK for start, end, move in runs(life["move"]) if move]
    seen["hook_hold"] += [(end - start) * TICK for start, end, held in runs(life["hook"]) if held]
    seen["landing"] += [(end - start) * TICK for start, end, on in runs(ground) if on and life["jumped"][end]]


def _watch_mouse(life: NDArray, seen: Seen, sidearm: str | None) -> None:
    seen["turn"] += (_degrees_apart(np.diff(life["aim"][::TURN_TICKS])) / (TURN_TICKS * TICK)).tolist()
    error = _degrees_apart(life["aim"] - life["bearing"])
    in_view = np.isfinite(life["gap"])
    fired = life["shot"] != ""
    seen["shot"] += life["shot"][fired].tolist()
    seen["shot_error"] += error[fired & in_view].tolist()
    seen["range"] += life["gap"][fired & in_view].tolist()
    gaps = np.diff(np.flatnonzero(life["shot"] == sidearm))
    seen["click_gap"] += (gaps[gaps <= LONGEST_CLICK] * TICK).tolist()
    for start, end, enemy in runs(in_view):
        # An enemy has come into an empty view, and not where the aim already was.
        if not enemy and end - start >= SURPRISE and error[end] > 2 * ON_TARGET:
            found = np.flatnonzero(error[end : end + LONGEST_REACTION] < ON_TARGET)
            seen["reaction"] += (found[:1] * TICK).tolist()


def _degrees_apart(radians: NDArray) -> NDArray:
    return abs((np.degrees(radians) + 180) % 360 - 180)
