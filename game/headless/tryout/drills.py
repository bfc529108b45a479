"""Tries a drill with the best tier, and with each cheap trick."""

from collections.abc import Iterator

from components.config import Seat
from game.content import Content
from game.content.references import Built
from game.drills.drill import load_drill
from game.drills.runs import outcome_of_run
from game.drills.tricks import IDLE, TRICKS
from game.headless.tryout.record import Finding, PlayRecord

BEST_TIER = "ace"
SEED = 0


def try_drill(built: Built, content: Content, _record: PlayRecord) -> Iterator[Finding]:
    drill = load_drill(content, str(built.source.path))
    tricks = {trick: outcome_of_run(drill, Seat(trick), SEED, script) for trick, script in TRICKS.items()}
    best = outcome_of_run(drill, content.without_mods().seat(BEST_TIER), SEED)
    if best.score <= tricks[IDLE].score:
        yield Finding((), f"`{BEST_TIER}` did no better than {IDLE}; see that a rule that scores can fire")
    for trick, (score, _) in tricks.items():
        if medal := drill.spec.medals.earned_by(score):
            yield Finding(("medals",), f"{trick} scored {score}, which earns {medal}; make that cost points")
    fired = best.rules_fired.union(*(run.rules_fired for run in tricks.values()))
    for name, rule in drill.spec.rules.items():
        if rule and name not in fired and built.has_written(built.node.nearest(("rules", name))):
            text = f"the rule `{name}` did not come up in {len(tricks) + 1} runs"
            yield Finding(("rules", name), text, is_sure=False)  # it may wait for what only a person can do
