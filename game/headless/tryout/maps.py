"""Tries a map with bots that fight, or a course with bots that race."""

from collections.abc import Iterator

from components.config import MatchConfig
from game.content import Content
from game.content.breakage import PRACTICE_MODE
from game.content.references import Built
from game.headless.tryout.record import Finding, PlayRecord
from game.headless.tryout.stage import own_seats
from game.trials.pacers import pacer_seats, run_to_the_end
from game.trials.run import TrialRun
from game.trials.trial import USUAL_MODE, lay_out

SECONDS = 120
_FIGHTERS = ("ace", "veteran", "regular") * 2


def try_map(built: Built, content: Content, record: PlayRecord) -> Iterator[Finding]:
    return _try_course(built, content) if built.spec.course else _try_arena(built, content, record)


def _try_course(built: Built, content: Content) -> Iterator[Finding]:
    trial = lay_out(content.rules(built.spec, content.without_mods().mode(USUAL_MODE)))
    passed = 0
    for seat in pacer_seats(content):
        with TrialRun(trial, seat) as run:
            run_to_the_end(run)
        if run.state == "finished":
            return
        passed = max(passed, len(run.splits))
    text = f"no bot reached checkpoint {passed + 1}, so a time trial may have no par; make the way there easier"
    yield Finding(("tiles",), text, is_sure=False)


def _try_arena(built: Built, content: Content, record: PlayRecord) -> Iterator[Finding]:
    rules = content.rules(built.spec, content.without_mods().mode(PRACTICE_MODE))
    is_armed = bool(rules.mode.weapons)
    for _ in record.play(MatchConfig(rules, tuple(own_seats(content, _FIGHTERS))), SECONDS):
        if record.walkers and (record.wounds or not is_armed):
            return
    if not record.walkers:
        yield Finding(("tiles",), f"bots never moved far from a spawn in {record.duration}; give the spawns more room")
    else:
        yield Finding(
            ("tiles",), f"no bot ever hit another in {record.duration}; see that they can meet, and are armed"
        )
