"""Brains: state machines and behaviour trees over the library of conditions and actions.

States and nodes are mappings by name, so a file that extends a brain patches them singly.
"""

from typing import Annotated, Any

from pydantic import BeforeValidator, Discriminator, Tag

from components.specs.base import Named, Spec, quantity, setting
from components.specs.phrase import Phrase, Phrases, as_phrases

MAX_PARTS = 200


def _form_of(child: Any) -> str:
    return "in place" if isinstance(child, dict | Spec) else "by name"


# With the two forms told apart, a mistake in one is not also reported as a mistake in the other.
_Child = Annotated[Annotated[Phrase, Tag("by name")] | Annotated["NodeSpec", Tag("in place")], Discriminator(_form_of)]
Children = Annotated[tuple[_Child, ...], BeforeValidator(as_phrases)]


class StateSpec(Spec):
    """A state. Its actions run side by side, and each starts again when it ends."""

    do: Phrases = setting((), "An action or a list of them, such as `[wander, shoot]`.", max_length=20)
    exits: dict[str, Phrase | None] = setting(
        {},
        "For each state it can lead to, the condition for going there. The first that holds is taken.",
        max_length=MAX_PARTS,
    )


class NodeSpec(Spec):
    """A node of a tree. It has one of `do`, `selector`, `sequence` and `parallel`; `null` removes an inherited one.

    A list of nodes holds their names, nodes written in place, or actions.
    """

    when: Phrase | None = setting(None, "A precondition. While it is false the node is skipped, or broken off.")
    until: Phrase | None = setting(None, "With this, `when` only starts the node, which repeats until this holds.")
    do: Phrases | None = setting(
        None, "An action, or a list that runs side by side for as long as the first does.", max_length=20
    )
    selector: Children | None = setting(
        None, "Nodes by rank. Runs the first that can run, interrupting a lower one.", max_length=MAX_PARTS
    )
    sequence: Children | None = setting(None, "Nodes run in order. Fails when one fails.", max_length=MAX_PARTS)
    parallel: Children | None = setting(
        None, "Nodes run side by side for as long as the first runs.", max_length=MAX_PARTS
    )
    first: str | None = setting(
        None, "A node that is tried before this one, and interrupts it, whatever this one holds.", max_length=60
    )
    repeat: int = quantity(1, 1, 1000, "times", "How many times the node runs. A failure stops it early.")
    repeat_while: Phrase | None = setting(None, "A condition on which the node runs again each time it ends.")


class BrainSpec(Named):
    """A state machine (`states`) or a behaviour tree (`nodes`). `null` removes an inherited state, node or exit."""

    start: str | None = setting(None, "The first state, or the root node. Else the first in the file.", max_length=60)
    states: dict[str, StateSpec | None] = setting({}, "The states of a machine, by name.", max_length=MAX_PARTS)
    nodes: dict[str, NodeSpec | None] = setting({}, "The nodes of a tree, by name.", max_length=MAX_PARTS)


class MirrorSpec(Spec):
    """How a `mirror` brain copies an enemy. The rest of the time it follows its tree."""

    time_limit: float = quantity(10, 0, 120, "seconds", "The longest that it copies anyone.")
    delay: float = quantity(0, 0, 2, "seconds", "How much later than its reaction time it copies.")
    rest: float = quantity(5, 0, 120, "seconds", "Mean wait before it copies the same fighter again.")
    tolerance: float = quantity(0.25, 0, 1, "share", "Share of full health that it will lose before breaking off.")
    prefers_people: bool = setting(True, "Whether it picks people before bots, where the scoreboard tells them apart.")
    shoots: bool = setting(True, "Whether it fires at will while copying. Otherwise it fires when its subject does.")
