"""What can be told from the wording of a mode's rules, before any is tried."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple, get_args

from components.config import Rules
from components.occurrence import Flourish, Occurrence
from components.specs.mode import ModeSpec
from systems.phrases.parts import About, Constant, Operation, Part, Use, names_in, parts_within, uses_in
from systems.phrases.running import Runnable, runnable
from systems.phrases.syntax import COMPARISONS
from systems.prospects.omens import omens_in
from systems.rules.library import ANY, ANYWHERE
from systems.rules.rule import Rule
from systems.rules.rulebook import Rulebook
from systems.rules.words.events import FIGHTER_TOUCHES

MERE_TALK = ("say", "tell")
COUNTING = ("add", "set")
SCORING = ("score", "score_side", "score_for")
USUAL_REACH = 2.0  # tiles
MOST_THRESHOLDS = 4  # tried for one counter
PLAIN_EVENTS = ("kill", "capture")
CLOCK_EVENTS = ("second", "seconds", "time_up")
FIGHT_EVENTS = ("kill", "death", "hit", "wound")


class ThingKinds(NamedTuple):
    """Those that the rules may care about."""

    touchable: tuple[str, ...]
    breakable: tuple[str, ...]
    that_matter: frozenset[str]  # both, and those that are stood beside, counted or hinted at
    made: frozenset[str]  # by the rules as a routine, so that one is taken to be somewhere out of sight


class RuleStudy:
    """It leaves out the rules that only talk, or that keep a count which nothing else reads."""

    def __init__(self, book: Rulebook) -> None:
        self.mode = book.mode
        self.slots = book.counters
        self.rules = _rules_that_matter(book)
        self.watches = [rule for rule in self.rules if not rule.events]
        self.by_event = {
            event: kept for event, rules in book.by_event.items() if (kept := [r for r in rules if r in self.rules])
        }
        self.words = frozenset(use.entry.name for use in self._uses())
        self.is_plain = all(map(_is_a_plain_score, self.rules)) and not _says_more_than_its_rules(self.mode)
        self.timers = self._timers()
        self.touched = {use.value("what") for use in self.events("touch")}
        self.taken = {use.value("thing") for use in self.events("pickup")}
        self.smashed = {use.value("thing") for use in self.events("smash")}
        self.expiring = {use.value("effect") for use in self.events("expiry")}
        self.feats = list(dict.fromkeys(use.value("which") for use in self.events("feat")))
        self.made = [(use.value("thing"), use.value("at")) for use in self._uses() if use.entry.name == "make"]
        self.left = {
            use.value("thing"): _constant(use.value("seconds"), otherwise=0)
            for use in self._uses()
            if use.entry.name == "leave"
        }  # each with the seconds that it lasts
        self.counted = {use.value("thing") for use in self._uses() if use.entry.name in ("things", "health_of")}
        self.stores = {use.value("inside") for use in self._uses() if use.entry.name == "things"} - {ANYWHERE}
        self.tended = {use.value("thing") for use in self._uses() if use.entry.name in ("mend", "health_of")}
        self.attended = self._reaches()
        self.omens = list(omens_in(self.rules, self.counted))
        self.weapons = sorted({use.value("weapon") for use in self._uses() if use.entry.name in ("using", "holding")})
        self.flourishes: list[Flourish] = [word for word in get_args(Flourish) if word in self.words]
        self.effects = {use.value("effect") for use in self._uses() if use.entry.name == "has"}
        self.effects |= self.words & self.mode.effects.keys()
        self.zones_matter_in_fights = any(
            noun == "zone"
            for event in FIGHT_EVENTS
            for rule in self.by_event.get(event, ())
            for phrase in rule.phrases()
            for noun, _ in names_in(phrase.part)
        )
        self.claims_open_deeds = any(
            use.entry.name == "owned"
            for event, rules in self.by_event.items()
            if event not in CLOCK_EVENTS
            for rule in rules
            for phrase in rule.phrases()
            for use in uses_in(phrase.part)
        )
        self.point = self._smallest_award()
        # A counter that is added to is a quantity. One that is only ever set is a state, such as who is "it".
        read = [name for name in self.slots if name in self.words]
        self.quantities = [name for name in read if self._is_added_to(name)]
        self.states = [name for name in read if name not in self.quantities]
        self.thresholds = {name: list(self._compared_with(name))[:MOST_THRESHOLDS] for name in self.quantities}
        self.countdowns = [name for name in self.quantities if self._is_a_countdown(name)]

    @property
    def minds_fighter_touches(self) -> bool:
        return not self.touched.isdisjoint(FIGHTER_TOUCHES)

    @cached_property
    def offers_only_fights(self) -> bool:
        """Things aside, no place or fighter is worth going to but for a kill."""
        has_places = any(self.mode.zones.values()) or self.reads("near", "distance", "height", "speed")
        return not (has_places or self.minds_fighter_touches)

    def reads(self, *words: str) -> bool:
        return not self.words.isdisjoint(words)

    def line_figures(self, **figures: str) -> list[str]:
        """Of a PlayerView, each given under a word that reads it: those that the rules read."""
        return list(dict.fromkeys(figure for word, figure in figures.items() if word in self.words))

    def events(self, name: str) -> Iterator[Use]:
        for rule in self.by_event.get(name, ()):
            yield from (event for event in rule.event_words() if event.entry.name == name)

    def _parts(self) -> Iterator[Part]:
        return (phrase.part for rule in self.rules for phrase in (*rule.conditions, *rule.actions))

    def _uses(self) -> Iterator[Use]:
        return (use for part in self._parts() for use in uses_in(part))

    def _timers(self) -> list[tuple[float, Occurrence]]:
        """Each with its period."""
        periods = dict.fromkeys(event.value("period") for event in self.events("seconds"))
        timers = [(period, Occurrence("seconds", amount=period)) for period in periods]
        return [(1, Occurrence("second")), *timers] if "second" in self.by_event else timers

    def _reaches(self) -> dict[str, float]:
        """For each kind of thing that a fighter may be `beside`, the least distance that a rule asks for."""
        reaches: dict[str, float] = {}
        for use in self._uses():
            if use.entry.name == "beside":
                tiles = _constant(use.value("tiles"), otherwise=USUAL_REACH)
                reaches[use.value("thing")] = min(tiles, reaches.get(use.value("thing"), tiles))
        return reaches

    def _smallest_award(self) -> float:
        """In points. All else is weighed against it, so a mode that counts in hundreds is played like any other."""
        amounts = [use.value("points") for use in self._uses() if use.entry.name in SCORING]
        sizes = [abs(_constant(amount, otherwise=1)) for amount in amounts]
        return min(filter(None, sizes), default=1)

    def _is_added_to(self, counter: str) -> bool:
        changes = [use for use in self._uses() if use.entry.name in COUNTING and use.value("counter") == counter]
        return any(inner.entry.name in ("add", counter) for use in changes for inner in uses_in(use))

    def _is_a_countdown(self, counter: str) -> bool:
        """One that is shared, and that a timer moves, up or down."""
        timed = (rule for event in ("second", "seconds") for rule in self.by_event.get(event, ()))
        uses = (use for rule in timed for phrase in rule.actions for use in uses_in(phrase.part))
        is_timed = any(use.entry.name in COUNTING and use.value("counter") == counter for use in uses)
        return is_timed and self.slots[counter].spec.of != "fighter"

    def _compared_with(self, counter: str) -> Iterator[Runnable]:
        for part in _all_within(self._parts()):
            if isinstance(part, Operation) and part.operator in COMPARISONS.values():
                for one, other in ((part.left, part.right), (part.right, part.left)):
                    if _is_the_counter(one, counter):
                        yield runnable(other)


@lru_cache(maxsize=16)
def study_of(book: Rulebook) -> RuleStudy:
    return RuleStudy(book)


def kinds_that_matter(study: RuleStudy, rules: Rules) -> ThingKinds:
    touchable = []
    breakable = []
    for name, kind in rules.thing_kinds().items():
        parts = kind.components
        is_a_load = parts.portable or (parts.flag and rules.mode.flags)
        is_taken = (parts.gives or is_a_load) and not study.taken.isdisjoint((name, ANY))
        is_carried = is_a_load and (
            study.reads("carrying", "beside") or name in study.counted or (parts.flag and "capture" in study.by_event)
        )
        is_read = parts.gives and (parts.gives.weapon in study.weapons or parts.gives.effect in study.effects)
        if name in study.touched or is_taken or is_carried or is_read:
            touchable.append(name)
        if parts.health and (name in study.counted or not study.smashed.isdisjoint((name, ANY))):
            breakable.append(name)
    made = {kind for kind, _ in study.made if not rules.thing_kind(kind).components.portable}
    made -= {omen.kind for omen in study.omens}
    hinted = {name for name, worth in rules.mode.hints.items() if worth}
    return ThingKinds(
        tuple(touchable),
        tuple(breakable),
        frozenset({*touchable, *breakable, *hinted, *study.attended, *study.counted}),
        frozenset(made),
    )


def _says_more_than_its_rules(mode: ModeSpec) -> bool:
    return bool(mode.lives) or any(mode.roles.values()) or any(mode.hints.values())


def _is_a_plain_score(rule: Rule) -> bool:
    """A point for a kill or a capture, which bots play for without reading."""
    events = [event.entry.name for event in rule.event_words()]
    if rule.conditions or not events or not set(events) <= set(PLAIN_EVENTS):
        return False
    actions = [phrase.part for phrase in rule.actions]
    return all(isinstance(part, Use) and part.entry.name == "score" and not part.values for part in actions)


def _rules_that_matter(book: Rulebook) -> list[Rule]:
    kept: list[Rule] = []
    read: set[str] = set()
    while fresh := [rule for rule in book.rules if rule not in kept and _matters(rule, read)]:
        kept += fresh
        for rule in fresh:
            read |= {use.entry.name for phrase in rule.phrases() for use in uses_in(phrase.part)}
    return [rule for rule in book.rules if rule in kept]


def _matters(rule: Rule, read: set[str]) -> bool:
    for phrase in rule.actions:
        action = phrase.part.word if isinstance(phrase.part, About) else phrase.part
        assert isinstance(action, Use)
        name = action.entry.name
        if name not in MERE_TALK and (name not in COUNTING or action.value("counter") in read):
            return True
    return False


def _constant(value: object, otherwise: float) -> float:
    """`otherwise` stands for a figure that is worked out in play."""
    figure = value.value if isinstance(value, Constant) else value
    return figure if isinstance(figure, int | float) else otherwise


def _all_within(parts: Iterable[Part]) -> Iterator[Part]:
    for part in parts:
        yield part
        yield from _all_within(parts_within(part))


def _is_the_counter(part: Part, counter: str) -> bool:
    word = part.word if isinstance(part, About) else part
    return isinstance(word, Use) and word.entry.name == counter
