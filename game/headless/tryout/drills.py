"""Tries a drill with the best tier, and with each cheap trick."""

from collections.abc import Iterator

from components.config import Seat
from game.content import Content
from game.content.references import Built
from game.drills.drill import load_drill
from game.drills.runs import score_of_run
from game.drills.tricks import IDLE, TRICKS
from game.headless.tryout.record import Finding

BEST_TIER = "ace"
SEED = 0


def try_drill(built: Built, content: Content) -> Iterator[Finding]:
    drill = load_drill(content, str(built.source.path))
    scores = {trick: score_of_run(drill, Seat(trick), SEED, script) for trick, script in TRICKS.items()}
    if score_of_run(drill, content.without_mods().seat(BEST_TIER), SEED) <= scores[IDLE]:
        yield Finding((), f"`{BEST_TIER}` did no better than {IDLE}; see that a rule that scores can fire")
    for trick, score in scores.items():
        if medal := drill.spec.medals.earned_by(score):
            yield Finding(("medals",), f"{trick} scored {score}, which earns {medal}; make that cost points")
