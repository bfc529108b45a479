"""A way of playing, as a few dozen figures. Times are in seconds, angles in degrees, and rates for a second."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.specs.mode import ModeSpec
from components.units import TICK, ticks
from game.clone.play_log import PlayLog
from game.clone.series import ValueRun, runs

Style = dict[str, float]
Samples = dict[str, list]  # by what they are samples of

FEWEST = 5  # samples, below which a figure is left out
TURN_TICKS = 6
ON_TARGET = 20  # degrees
RESTING_TURN = 1  # degrees a second
SHORTEST_PAUSE = ticks(0.2)
LONGEST_REACTION = ticks(1.2)
LONGEST_CLICK = ticks(1.5)
SURPRISE = ticks(0.3)  # with no enemy in view, after which the next is news
FEATS = ("jump", "air_jump", "dash", "hook_wall", "hook_fighter")
SHOTS_OF = "shots of "


class Statistic(NamedTuple):
    samples: str
    summarise: Callable


FIGURES = {
    "ground_share": Statistic("ground", np.mean),
    "coasting_share": Statistic("coasting", np.mean),
    "standing_in_fights": Statistic("standing_in_fights", np.mean),
    "standing_at_ease": Statistic("standing_at_ease", np.mean),
    "pause": Statistic("pause", np.median),
    "key_hold": Statistic("key_hold", np.median),
    "short_key_hold": Statistic("key_hold", lambda holds: np.percentile(holds, 10)),
    "hook_hold": Statistic("hook_hold", np.median),
    "landing": Statistic("landing", np.median),
    "usual_turn": Statistic("turn", np.median),
    "fast_turn": Statistic("turn", lambda turns: np.percentile(turns, 90)),
    "resting_share": Statistic("turn", lambda turns: np.mean(np.array(turns) < RESTING_TURN)),
    "shot_error": Statistic("shot_error", np.median),
    "range": Statistic("range", np.median),
    "click_gap": Statistic("click_gap", np.median),
    "click_spread": Statistic("click_gap", lambda gaps: np.std(gaps) / np.mean(gaps)),
    "reaction": Statistic("reaction", np.median),
}


def style_of(logs: Sequence[PlayLog], mode: ModeSpec) -> Style:
    """The pooled style of one or more logs. Clicks are timed on the weapon that everyone spawns with."""
    samples = _samples_from(logs, first_weapon=mode.weapons[0] if mode.weapons else None)
    counts = sum((log.counts for log in logs), Counter())
    seconds = max(sum(log.seconds for log in logs), TICK)
    style = {}
    for name, statistic in FIGURES.items():
        values = samples[statistic.samples]
        if len(values) >= FEWEST:
            style[name] = float(statistic.summarise(values))
    for feat in FEATS:
        style[feat] = counts[feat] / seconds
    shots = samples["shot"]
    if len(shots) >= FEWEST:
        style["accuracy"] = counts["hits"] / len(shots)
        for weapon, count in Counter(shots).items():
            style[SHOTS_OF + weapon] = count / len(shots)
    return style


def _samples_from(logs: Sequence[PlayLog], first_weapon: str | None) -> Samples:
    samples: Samples = defaultdict(list)
    for log in logs:
        log.cut()
        for life in log.lives:
            _sample_keys(life, samples)
            _sample_mouse(life, samples, first_weapon)
    return samples


def _sample_keys(life: NDArray, samples: Samples) -> None:
    on_ground = life["ground"] == 1
    no_key = life["move"] == 0
    fighting = np.isfinite(life["gap"])
    standing = on_ground & no_key
    samples["ground"] += on_ground.tolist()
    samples["coasting"] += no_key[~on_ground].tolist()
    samples["standing_in_fights"] += standing[fighting].tolist()
    samples["standing_at_ease"] += standing[~fighting].tolist()
    samples["pause"] += _seconds_of(run for run in _spells(standing) if run.length >= SHORTEST_PAUSE)
    samples["key_hold"] += _seconds_of(_spells(life["move"]))
    samples["hook_hold"] += _seconds_of(_spells(life["hook"]))
    samples["landing"] += _seconds_of(run for run in _spells(on_ground) if life["jumped"][run.end])


def _sample_mouse(life: NDArray, samples: Samples, first_weapon: str | None) -> None:
    turns = _degrees_apart(np.diff(life["aim"][::TURN_TICKS]))
    samples["turn"] += (turns / (TURN_TICKS * TICK)).tolist()
    error = _degrees_apart(life["aim"] - life["bearing"])
    in_view = np.isfinite(life["gap"])
    fired = life["shot"] != ""
    samples["shot"] += life["shot"][fired].tolist()
    samples["shot_error"] += error[fired & in_view].tolist()
    samples["range"] += life["gap"][fired & in_view].tolist()
    click_gaps = np.diff(np.flatnonzero(life["shot"] == first_weapon))
    samples["click_gap"] += (click_gaps[click_gaps <= LONGEST_CLICK] * TICK).tolist()
    samples["reaction"] += _reactions(in_view, error)


def _reactions(in_view: NDArray, error: NDArray) -> list[float]:
    """The time to aim at each enemy who came into an empty view, and not where the aim already was."""
    reactions = []
    for alone in _spells(~in_view):
        appeared = alone.end
        if alone.length >= SURPRISE and error[appeared] > 2 * ON_TARGET:
            on_target = np.flatnonzero(error[appeared : appeared + LONGEST_REACTION] < ON_TARGET)
            if len(on_target):
                reactions.append(int(on_target[0]) * TICK)
    return reactions


def _spells(values: NDArray) -> list[ValueRun]:
    """The runs in which something is true, or a key is held."""
    return [run for run in runs(values) if run.value]


def _seconds_of(spells: Iterable[ValueRun]) -> list[float]:
    return [spell.length * TICK for spell in spells]


def _degrees_apart(radians: NDArray) -> NDArray:
    return abs((np.degrees(radians) + 180) % 360 - 180)
