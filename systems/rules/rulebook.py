"""A mode's rules, read once, and filed by the events that they answer."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from components.specs.mode import ModeSpec
from systems.phrases.parts import Use, names_in, uses_in
from systems.phrases.reader import PhraseReader
from systems.rules.counters import counter_slots
from systems.rules.rule import PhraseError, Rule
from systems.rules.vocabulary import vocabulary_of


class Rulebook:
    """A rule that cannot be read is left out, so that a replay outlives the plug-in whose words it used."""

    def __init__(self, mode: ModeSpec) -> None:
        self.mode = mode
        self.counters = counter_slots(mode)
        self.rules: list[Rule] = []
        self.unread: dict[str, PhraseError] = {}
        reader = PhraseReader(vocabulary_of(mode))
        for name, spec in mode.rules.items():
            try:
                self.rules += [Rule(name, spec, mode, reader)] if spec else []
            except PhraseError as error:
                self.unread[name] = error
        self.watches = [rule for rule in self.rules if not rule.events]
        self.by_event = self._by_event()
        self._done = {use.entry.name for rule in self.rules for action in rule.actions for use in uses_in(action.part)}

    def does(self, action: str) -> bool:
        return action in self._done

    def asks(self, condition: str) -> bool:
        return any(use.entry.name == condition for use in self.uses())

    def uses(self) -> Iterator[Use]:
        """Each word in its rules, but for the mode's own names, which have no help."""
        every = (use for rule in self.rules for phrase in rule.phrases() for use in uses_in(phrase.part))
        return (use for use in every if use.entry.help)

    @property
    def has_rounds(self) -> bool:
        return self.does("end_round") or self.mode.round_time > 0

    @property
    def needs_places(self) -> bool:
        """Whether it has zones, or may put something down anywhere."""
        return any(self.mode.zones.values()) or self.does("make") or self.does("move_to")

    def events(self, name: str) -> Iterator[Use]:
        """Each mention of an event, with its values."""
        for rule in self.by_event.get(name, ()):
            yield from (event for event in rule.event_words() if event.entry.name == name)

    def names(self, noun: str) -> list[str]:
        """Of the weapons, things or the like that the rules mention."""
        parts = (phrase.part for rule in self.rules for phrase in rule.phrases())
        return list(dict.fromkeys(name for part in parts for its_noun, name in names_in(part) if its_noun == noun))

    def _by_event(self) -> dict[str, list[Rule]]:
        by_event = defaultdict(list)
        for rule in self.rules:
            for name in dict.fromkeys(event.entry.name for event in rule.event_words()):
                by_event[name].append(rule)
        return dict(by_event)


class _SameMode:
    """Lets a spec, which cannot be hashed, be the key of a cache."""

    def __init__(self, mode: ModeSpec) -> None:
        self.mode = mode

    def __hash__(self) -> int:
        return id(self.mode)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameMode) and other.mode is self.mode


def rulebook_of(mode: ModeSpec) -> Rulebook:
    return _rulebook(_SameMode(mode))


@lru_cache(maxsize=64)
def _rulebook(key: _SameMode) -> Rulebook:
    return Rulebook(key.mode)
