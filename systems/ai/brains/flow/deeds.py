"""Actions as they stand in a brain, alone and side by side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from systems.ai.brains.conduct import BESIDE, NO_ENEMY, NOW_AND_THEN, Conduct, conduct_of, is_stated
from systems.ai.brains.flow.inference import Facts, fact_named, follows
from systems.ai.brains.library import library
from systems.phrases.flaws import Flaw, Place
from systems.phrases.parts import uses_in
from systems.phrases.reader import PhraseReader


class WrittenAction(NamedTuple):
    name: str
    conduct: Conduct
    place: Place
    is_stated: bool

    @property
    def may_fail_for_long(self) -> bool:
        return self.conduct.fails not in ("", NOW_AND_THEN)

    def is_sure(self, facts: Facts) -> bool:
        """Whether it would not fail."""
        conduct = self.conduct
        return not conduct.fails or bool(conduct.sure_when and follows(fact_named(conduct.sure_when), facts))


def written_actions(phrases: Sequence[str], place: Place) -> tuple[WrittenAction, ...]:
    """`place` is that of their state or node."""
    reader = PhraseReader(library())
    actions = []
    for index, phrase in enumerate(phrases):
        use = next(uses_in(reader.action(phrase)))
        conduct = conduct_of(use.entry)
        if "seconds" in use.values and conduct.ends == NO_ENEMY:
            conduct = conduct._replace(ends="in time")
        actions.append(WrittenAction(use.entry.name, conduct, (*place, "do", index), is_stated(use.entry)))
    return tuple(actions)


def any_fires(actions: Sequence[WrittenAction]) -> bool:
    return any(action.conduct.fires for action in actions)


def gunless(actions: Sequence[WrittenAction]) -> Iterator[Flaw]:
    """Given all of a brain's. It is told once, at the action that most needs a gun."""
    wanting = [action for action in actions if action.conduct.needs_gun]
    if wanting and not any_fires(actions):
        yield _only_moves(min(wanting, key=lambda action: action.conduct.needs_gun != BESIDE), "this brain never fires")


def unarmed(actions: Sequence[WrittenAction]) -> Iterator[Flaw]:
    """Given those that run side by side, with no others that fire."""
    if not any_fires(actions):
        yield from (
            _only_moves(each, "nothing fires beside it") for each in actions if each.conduct.needs_gun == BESIDE
        )


def _only_moves(action: WrittenAction, why: str) -> Flaw:
    text = f"`{action.name}` only moves, and {why}; write `do: [{action.name}, shoot]`"
    return Flaw(action.place, text, warning=True)


def overruled(actions: Sequence[WrittenAction], facts: Facts) -> Iterator[Flaw]:
    """Of those that run side by side, the last to move has the legs."""
    movers = [action for action in actions if action.conduct.moves and action.is_stated]
    sure = [action for action in movers if action.is_sure(facts)]
    if sure and sure[-1] is not movers[0]:
        both = f"`{movers[0].name}` and `{sure[-1].name}` both move, and only the later one steers"
        yield Flaw(sure[-1].place, f"{both}; give each a node or state of its own, with a condition", warning=True)
