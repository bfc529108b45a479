"""A tree's nodes by name, those that were written in place included."""

from collections import Counter
from typing import NamedTuple

from components.specs.brain import BrainSpec, NodeSpec
from systems.phrases.flaws import Place
from systems.phrases.words import Vocabulary

BRANCH_KINDS = ("selector", "sequence", "parallel")


class NamedNode(NamedTuple):
    spec: NodeSpec
    place: Place  # the keys that lead to it in its brain
    lists: dict[str, tuple[str, ...]]  # the names under each kind of branch that it has; a sound node has one at most

    @property
    def children(self) -> tuple[str, ...]:
        return next(iter(self.lists.values()), ())

    @property
    def nodes_under(self) -> tuple[str, ...]:
        return (self.spec.first, *self.children) if self.spec.first else self.children


class TreeOutline:
    """A node that is written in a list is named for what it does, in brackets. So is an action that stands there."""

    def __init__(self, plan: BrainSpec, known: Vocabulary) -> None:
        self.nodes: dict[str, NamedNode] = {}
        self.root = plan.start or next((name for name, spec in plan.nodes.items() if spec), "")
        self._plan = plan
        self._actions = known.actions
        self._namesakes: Counter[str] = Counter()
        for name, spec in plan.nodes.items():
            if spec:
                self._add(name, spec, ("nodes", name))

    def _add(self, name: str, spec: NodeSpec, place: Place) -> None:
        node = NamedNode(spec, place, {})
        self.nodes[name] = node
        for kind in BRANCH_KINDS:
            if items := getattr(spec, kind):
                node.lists[kind] = tuple(self._name_of(item, (*place, kind, at)) for at, item in enumerate(items))

    def _name_of(self, item: str | NodeSpec, place: Place) -> str:
        if isinstance(item, str):
            if item in self._plan.nodes or first_word(item) not in self._actions:
                return item
            item = NodeSpec(do=(item,))
        kind = next((kind for kind in BRANCH_KINDS if getattr(item, kind)), "node")
        word = first_word(item.do[0]) if item.do else kind
        self._namesakes[word] += 1
        name = f"({word})" if self._namesakes[word] == 1 else f"({word} {self._namesakes[word]})"
        self._add(name, item, place)
        return name


def first_word(phrase: str) -> str:
    word, _, _ = phrase.partition("(")
    return word.strip().lower()
