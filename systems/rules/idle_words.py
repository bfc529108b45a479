"""Words of sound rules that could never act where they stand."""

import operator
from collections.abc import Iterator

from components.specs.mode import ModeSpec
from systems.phrases.flaws import Flaw
from systems.phrases.parts import About, Constant, Joined, Not, Operation, Part, Use, parts_within, uses_in
from systems.rules.library import is_for_the_living
from systems.rules.rule import Rule
from systems.rules.rulebook import Rulebook, rulebook_of

_SELF = ""
_DEAD_AFTER = {"death": {_SELF, "victim"}, "suicide": {_SELF}, "kill": {"victim", "other"}}  # subjects, by event
_IN_WHOLE_POINTS = ("score", "score_side", "score_for", "hurt", "heal", "mend")
_ORDERINGS = (operator.lt, operator.le, operator.gt, operator.ge)


def idle_words(mode: ModeSpec) -> Iterator[Flaw]:
    book = rulebook_of(mode)
    yield from _settings_overruled(book)
    for rule in book.rules:
        flaws = [*_rounded_away(rule), *_shares_for_points(rule), *_too_late(rule, mode)]
        if not book.does("revive"):
            flaws += _about_the_dead(rule)
        yield from (flaw._replace(loc=("rules", rule.name, *flaw.loc)) for flaw in flaws)


def _settings_overruled(book: Rulebook) -> Iterator[Flaw]:
    mode = book.mode
    for rule in book.by_event.get("spawn", ()):
        arming = [action.part for action in rule.actions if isinstance(action.part, Use) and action.does("arm")]
        armed = {weapon for use in arming for weapon in use.value("weapon")}
        if arming and not rule.conditions and mode.differs_in("weapons") and not armed.issuperset(mode.weapons):
            text = f"the rule `{rule.name}` arms everyone at each spawn, in place of these"
            yield Flaw(("weapons",), f"{text}; change that rule, or set it to null")
    rounds_take = mode.round_limit * mode.round_time
    if 0 < mode.time_limit < mode.round_time:
        yield Flaw(("round_time",), f"{_clock_runs_out(mode)}, before any round's time is up; set that to 0")
    elif 0 < mode.time_limit < rounds_take and not book.does("end_round"):
        yield Flaw(("round_limit",), f"{_clock_runs_out(mode)}, before so many rounds; set that to 0")


def _clock_runs_out(mode: ModeSpec) -> str:
    return f"the `time_limit` ends the match after {mode.time_limit:g} s"


def _too_late(rule: Rule, mode: ModeSpec) -> Iterator[Flaw]:
    longest = mode.round_time or mode.time_limit
    for index, event in enumerate(rule.event_words()):
        if event.entry.name == "seconds" and 0 < longest < event.value("period"):
            yield Flaw(("each", index), f"play lasts only {longest:g} s before it ends or starts again; shorten this")


def _rounded_away(rule: Rule) -> Iterator[Flaw]:
    for action in rule.actions:
        for use in uses_in(action.part):
            points = use.values.get("points")
            if use.entry.name in _IN_WHOLE_POINTS and isinstance(points, float) and not round(points):
                text = f"points are whole, so {points:g} is rounded to 0; give 1 less often"
                yield Flaw(action.route, text)


def _shares_for_points(rule: Rule) -> Iterator[Flaw]:
    """Brains give health as a share, and rules in points."""
    for condition in rule.conditions:
        for word, figure in _comparisons_in(condition.part):
            if word in ("health", "armour") and 0 < figure < 1:
                text = f"`{word}` is in whole points here, and not a share; write such as {100 * figure:g}"
                yield Flaw(condition.route, text)


def _comparisons_in(part: Part) -> Iterator[tuple[str, float]]:
    """Of a word with a number."""
    match part:
        case Operation(compare, Use() as word, Constant(float(figure))) if compare in _ORDERINGS:
            yield word.entry.name, figure
        case Operation(compare, About(word=word), Constant(float(figure))) if compare in _ORDERINGS:
            yield word.entry.name, figure
    for inner in parts_within(part):
        yield from _comparisons_in(inner)


def _about_the_dead(rule: Rule) -> Iterator[Flaw]:
    dead_after = [_DEAD_AFTER.get(event.entry.name, set()) for event in rule.event_words()]
    dead = set.intersection(*dead_after) if dead_after else set()
    for phrase in (*rule.conditions, *rule.actions):
        for subject, word in _words_by_subject(phrase.part):
            if subject in dead and is_for_the_living(word.entry):
                if phrase in rule.actions:
                    outcome = "does nothing; do it at `spawn`, or to the `killer`"
                else:
                    outcome = "never holds; ask it while they live, and keep the answer in a counter or a role"
                yield Flaw(phrase.route, f"that fighter is dead by now, so `{word.entry.name}` {outcome}")


def _words_by_subject(part: Part) -> Iterator[tuple[str, Use]]:
    match part:
        case Use():
            yield _SELF, part
        case About():
            yield part.subject.entry.name, part.word
        case Not():
            yield from _words_by_subject(part.part)
        case Joined():
            for inner in part.parts:
                yield from _words_by_subject(inner)
