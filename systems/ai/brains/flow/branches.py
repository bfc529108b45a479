"""A tree with its phrases read, and what can be told of each branch."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from components.specs.brain import BrainSpec
from systems.ai.brains.flow.deeds import WrittenAction, written_actions
from systems.ai.brains.flow.inference import Facts, as_facts, follows, read_for_inference
from systems.ai.brains.library import library
from systems.ai.brains.outline import TreeOutline
from systems.phrases.flaws import Place


@dataclass(frozen=True, eq=False)
class Branch:
    name: str
    place: Place
    kind: str  # `do`, `selector`, `sequence` or `parallel`
    guards: Facts = ()  # what must hold for it to start
    lasting: Facts = ()  # those of them that hold all the while that it runs
    has_until: bool = False
    actions: tuple[WrittenAction, ...] = ()
    children: tuple[tuple["Branch", Place], ...] = ()  # each with the place where it is listed

    @property
    def branches(self) -> list["Branch"]:
        return [child for child, _ in self.children]

    def all_actions(self) -> Iterator[WrittenAction]:
        yield from self.actions
        for child in self.branches:
            yield from child.all_actions()

    def is_sure(self, facts: Facts) -> bool:
        """Whether it would run, and not fail."""
        if not all(follows(guard, facts) for guard in self.guards):
            return False
        match self.kind:
            case "do":
                return self.actions[0].is_sure(facts)
            case "selector":
                return any(child.is_sure(facts) for child in self.branches)
            case "sequence":
                return self.branches[0].is_sure(facts) and all(child.is_sure(()) for child in self.branches[1:])
        return self.branches[0].is_sure(facts)

    @property
    def pacesetter(self) -> WrittenAction | None:
        """The one action with which it ends, if there is such."""
        if self.has_until or self.kind in ("selector", "sequence"):
            return None
        return self.actions[0] if self.actions else self.branches[0].pacesetter


def branches_of(plan: BrainSpec) -> Branch:
    """The root, of a tree that has passed its check."""
    outline = TreeOutline(plan, library())

    def facts(phrase: str | None) -> Facts:
        return as_facts(read_for_inference(phrase)) if phrase else ()

    @cache
    def grow(name: str) -> Branch:
        spec, place, lists = outline.nodes[name]
        kind = next(iter(lists), "do")
        branch = Branch(
            name,
            place,
            kind,
            guards=facts(spec.when) + facts(spec.repeat_while),
            lasting=() if spec.until else facts(spec.when),
            has_until=bool(spec.until),
            actions=written_actions(spec.do or (), place),
            children=tuple((grow(child), (*place, kind, at)) for at, child in enumerate(lists.get(kind, ()))),
        )
        if not spec.first:
            return branch
        return Branch(name, place, "selector", children=((grow(spec.first), (*place, "first")), (branch, place)))

    return grow(outline.root)
