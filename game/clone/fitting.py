"""Fits a bot to a style by trial: it plays where the player played, and each figure is turned toward theirs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from components.config import MatchConfig, Rules, Seat
from components.specs.bot import BotSpec
from components.specs.trails import TrailSpec
from game.clone.knobs import Knob, knobs_with
from game.clone.style import Style, style_of
from game.clone.tape import Tape
from game.headless.simulation import headless
from game.match import Match

TRIALS = 12
TRIAL_SECONDS = 160  # of play, shared among the fighters
AUDITION_SECONDS = 60
FEWEST_FIGHTERS = 2
MOST_FIGHTERS = 6
SLOWING = 3  # the number of trials after which the knobs turn half as far, so that luck averages out
UNUSED = {"hook": "hook_wall", "dash": "dash"}  # moves that a player may never make, and their figures

Changes = dict[str, Any]  # as in a bot file


def fit(
    wanted: Style,
    tiers: Mapping[str, BotSpec],
    rules: Rules,
    fighters: int,
    trails: tuple[TrailSpec, ...],
    report: Callable[[float], None],
    trials: int = TRIALS,
) -> tuple[str, Changes]:
    """The tier to extend, and the figures to change."""
    knobs = knobs_with(rules.weapons)
    specs = {name: spec.model_copy(update={"variation": 0, "trails": trails}) for name, spec in tiers.items()}
    auditions = [style_of([tape], rules.mode) for tape in _play(list(specs.values()), rules, AUDITION_SECONDS, 0)]
    distances = [sum(knob.shortfall(wanted, found) ** 2 for knob in knobs) for found in auditions]
    tier = list(specs)[distances.index(min(distances))]
    changes: Changes = {"moves": {"forbid": tuple(move for move, figure in UNUSED.items() if not wanted[figure])}}
    fighters = max(FEWEST_FIGHTERS, min(fighters, MOST_FIGHTERS))
    for trial in range(trials):
        report((trial + 2) / (trials + 2))
        spec = _changed(specs[tier], changes)
        found = style_of(_play([spec] * fighters, rules, TRIAL_SECONDS / fighters, trial + 1), rules.mode)
        for knob in knobs:
            stops = knob.shortfall(wanted, found) * knob.stiffness / (1 + trial / SLOWING)
            _set(changes, knob, knob.turned(_setting(spec, knob), stops))
    return tier, changes


def _play(specs: Sequence[BotSpec], rules: Rules, seconds: float, seed: int) -> list[Tape]:
    seats = tuple(Seat("Clone", spec=spec) for spec in specs)
    config = MatchConfig(rules.with_mode(time_limit=seconds, score_limit=0), seats)
    tapes = [Tape() for _ in specs]
    with Match(headless(config), seed) as match:
        while (snapshot := match.step()).phase != "over":
            for player, tape in enumerate(tapes):
                tape.add(snapshot, player)
    return tapes


def _changed(spec: BotSpec, changes: Changes) -> BotSpec:
    return spec.model_copy(update={part: getattr(spec, part).model_copy(update=new) for part, new in changes.items()})


def _setting(spec: BotSpec, knob: Knob) -> float:
    part, field, *weapon = knob.path
    value = getattr(getattr(spec, part), field)
    return value.get(*weapon, 1.0) if weapon else value


def _set(changes: Changes, knob: Knob, value: float) -> None:
    for key in knob.path[:-1]:
        changes = changes.setdefault(key, {})
    changes[knob.path[-1]] = value
