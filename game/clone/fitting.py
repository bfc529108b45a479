"""Fits a bot to a style by trial: it plays where the player played, and each figure is turned toward theirs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from components.config import MatchConfig, Rules, Seat
from components.specs.bot import BotSpec
from components.world.effects import EffectBook
from game.clone.knobs import Knob, knobs_with
from game.clone.play_log import PlayLog
from game.clone.recorded_play import RecordedPlay
from game.clone.style import Style, style_of
from game.headless.simulation import headless
from game.match import Match

TRIALS = 12
TRIAL_SECONDS = 160  # of play, shared among the fighters
TIER_MATCH_SECONDS = 60
TIER_MATCH_COST = 2  # it takes about as long as this many trials
FEWEST_FIGHTERS = 2
MOST_FIGHTERS = 6
SLOWING = 3  # the number of trials after which the knobs turn half as far, so that luck averages out
OPTIONAL_MOVES = {"hook": "hook_wall", "dash": "dash"}  # those that a player may never make, and their figures

Changes = dict[str, Any]  # as in a bot file


class FittedBot(NamedTuple):
    tier: str  # to extend
    changes: Changes


def fit(
    play: RecordedPlay, tiers: Mapping[str, BotSpec], report: Callable[[float], None], trials: int = TRIALS
) -> FittedBot:
    rules = play.rules
    wanted = style_of([play.log], rules.mode)
    knobs = knobs_with(rules.weapons)
    as_clone = {"variation": 0, "trails": play.trails}
    specs = {name: spec.model_copy(update=as_clone) for name, spec in tiers.items()}
    tier = _nearest_tier(specs, wanted, knobs, rules)
    never_made = tuple(move for move, figure in OPTIONAL_MOVES.items() if not wanted[figure])
    changes: Changes = {"moves": {"forbid": never_made}}
    fighters = max(FEWEST_FIGHTERS, min(play.fighters, MOST_FIGHTERS))
    for trial in range(trials):
        report((trial + TIER_MATCH_COST) / (trials + TIER_MATCH_COST))
        spec = _changed(specs[tier], changes)
        logs = _play([spec] * fighters, rules, TRIAL_SECONDS / fighters, seed=trial + 1)
        found = style_of(logs, rules.mode)
        for knob in knobs:
            stops = knob.shortfall(wanted, found) * knob.stiffness / (1 + trial / SLOWING)
            knob.write(changes, knob.turned(knob.setting_in(spec), stops))
    return FittedBot(tier, changes)


def _nearest_tier(specs: Mapping[str, BotSpec], wanted: Style, knobs: Sequence[Knob], rules: Rules) -> str:
    """The tiers play one match together, and the one whose style is most like the player's is chosen."""
    logs = _play(list(specs.values()), rules, TIER_MATCH_SECONDS, seed=0)
    distances = {}
    for tier, log in zip(specs, logs, strict=True):
        found = style_of([log], rules.mode)
        distances[tier] = sum(knob.shortfall(wanted, found) ** 2 for knob in knobs)
    return min(distances, key=lambda tier: distances[tier])


def _play(specs: Sequence[BotSpec], rules: Rules, seconds: float, seed: int) -> list[PlayLog]:
    seats = tuple(Seat("Clone", spec=spec) for spec in specs)
    config = MatchConfig(rules.with_mode(time_limit=seconds, score_limit=0, round_limit=0), seats)
    logs = [PlayLog() for _ in specs]
    effects = EffectBook(rules.effects)
    with Match(headless(config), seed) as match:
        snapshot = match.step()
        while snapshot.phase != "over":
            for player, log in enumerate(logs):
                log.add(snapshot, player, effects)
            snapshot = match.step()
    return logs


def _changed(spec: BotSpec, changes: Changes) -> BotSpec:
    parts = {part: getattr(spec, part).model_copy(update=figures) for part, figures in changes.items()}
    return spec.model_copy(update=parts)
