"""Goes through a tree as its engine would, with what is known to hold at each node."""

from collections.abc import Iterator
from itertools import pairwise

from systems.ai.brains.conduct import NO_ENEMY
from systems.ai.brains.flow.branches import Branch
from systems.ai.brains.flow.deeds import WrittenAction, any_fires, gunless, overruled, unarmed
from systems.ai.brains.flow.inference import Facts, fact_named, follows, opposite
from systems.phrases.flaws import Flaw, Place
from systems.phrases.parts import Use

RIVALS_COMPARED = 16  # in one selector, since each node is compared with all before it


class TreeWalk:
    def __init__(self, root: Branch) -> None:
        self._root = root
        self._fires = _fires(root)

    def flaws(self) -> Iterator[Flaw]:
        yield from gunless(list(self._root.all_actions()))
        yield from self._walk(self._root, (), fires_beside=False)
        if action := _last_resort(self._root, ()):
            standstill = f"`{action.name}` fails {action.conduct.fails}, and the bot then does nothing at all"
            cure = "put its node in a `selector`, before one such as `{do: explore}`"
            yield _warning(action.place, f"{standstill}; {cure}")

    def _walk(self, branch: Branch, facts: Facts, fires_beside: bool) -> Iterator[Flaw]:
        if any(follows(opposite(guard), facts + branch.guards) for guard in branch.guards):
            why = "its conditions rule each other out, or are ruled out by a `when` above it"
            yield _warning(branch.place, f"`{branch.name}` never runs, since {why}; change one")
            return
        facts += branch.lasting
        match branch.kind:
            case "do":
                yield from self._leaf(branch, facts, fires_beside)
            case "selector":
                yield from self._selector(branch, facts, fires_beside)
            case "sequence":
                yield from self._sequence(branch, facts, fires_beside)
            case "parallel":
                yield from self._parallel(branch, facts, fires_beside)

    def _leaf(self, leaf: Branch, facts: Facts, fires_beside: bool) -> Iterator[Flaw]:
        first, *others = leaf.actions
        if others and first.conduct.ends == "at once":
            yield _warning(first.place, f"`{first.name}` ends at once, and the rest end with the first; put it last")
        if first.conduct.fails == NO_ENEMY and follows(opposite(_enemy_in_view()), facts):
            yield _warning(first.place, f"`{first.name}` fails {NO_ENEMY}, which is all that `when` allows; change it")
        yield from overruled(leaf.actions, facts)
        if self._fires and not fires_beside:
            yield from unarmed(leaf.actions)

    def _selector(self, selector: Branch, facts: Facts, fires_beside: bool) -> Iterator[Flaw]:
        for rank, (child, place) in enumerate(selector.children):
            rivals = selector.branches[: min(rank, RIVALS_COMPARED)]
            if rival := next((rival for rival in rivals if rival.is_sure(facts + child.guards)), None):
                yield _warning(place, _outranked(child, rival, facts))
            else:
                yield from self._walk(child, facts, fires_beside)

    def _sequence(self, sequence: Branch, facts: Facts, fires_beside: bool) -> Iterator[Flaw]:
        yield from self._walk(sequence.branches[0], facts, fires_beside)
        for (before, _), (child, place) in pairwise(sequence.children):
            if why := _why_never_next(before.pacesetter, child, facts):
                cure = f"use `parallel` to do both at once, or give `{before.name}` an `until`"
                yield _warning(place, f"`{child.name}` {why}; {cure}")
                return
            yield from self._walk(child, facts, fires_beside)

    def _parallel(self, parallel: Branch, facts: Facts, fires_beside: bool) -> Iterator[Flaw]:
        (first, place), *others = parallel.children
        if others and first.pacesetter and first.pacesetter.conduct.ends == "at once":
            yield _warning(place, f"`{first.name}` ends at once, and the rest end with the first; put it last")
        steady = [child.actions[0] for child in parallel.branches if child.actions and not child.guards]
        yield from overruled(steady, facts)
        firing = [child for child in parallel.branches if _fires(child)]
        for child in parallel.branches:
            yield from self._walk(child, facts, fires_beside or any(other is not child for other in firing))


def _outranked(child: Branch, rival: Branch, facts: Facts) -> str:
    if rival.is_sure(facts):
        why = f"`{rival.name}` comes first and never fails"
        return f"`{child.name}` never runs, since {why}; list it earlier, or give `{rival.name}` a `when`"
    return f"`{child.name}` never runs, since `{rival.name}` comes first and can run whenever it can; list it earlier"


def _why_never_next(before: WrittenAction | None, child: Branch, facts: Facts) -> str:
    if before and before.conduct.ends == "never":
        return f"never runs, since `{before.name}` before it never ends"
    if before and before.conduct.ends == NO_ENEMY:
        opening = child.pacesetter
        only_fires = opening is not None and opening.is_stated and opening.conduct.fires
        if only_fires or follows(_enemy_in_view(), facts + child.guards):
            return f"never gets to act, since `{before.name}` before it ends only {NO_ENEMY}"
    return ""


def _last_resort(branch: Branch, facts: Facts) -> WrittenAction | None:
    """The action that the tree falls back on, if that may fail. Where a `when` leaves it idle, that is meant."""
    if branch.guards or branch.is_sure(facts):
        return None
    if branch.actions:
        return branch.actions[0] if branch.actions[0].may_fail_for_long else None
    if branch.kind != "selector":
        return _last_resort(branch.branches[0], facts)
    *earlier, last = branch.branches
    ruled_out = [opposite(child.guards[0]) for child in earlier if len(child.guards) == 1]
    return _last_resort(last, (*facts, *ruled_out))


def _fires(branch: Branch) -> bool:
    return any_fires(list(branch.all_actions()))


def _enemy_in_view() -> Use:
    return fact_named("enemy_in_view")


def _warning(place: Place, text: str) -> Flaw:
    return Flaw(place, text, warning=True)
