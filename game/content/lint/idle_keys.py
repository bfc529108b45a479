"""Keys that a file gives where, by its spec's `applicability`, they do nothing."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from components.specs.applicability import Words, says_something
from components.specs.base import Spec
from game.content.lint.brains import words_of_bot
from game.content.nodes import Node
from game.content.problems import Problem, quoted
from game.content.references import Built
from systems.rules.rulebook import rulebook_of


def idle_keys(built: Built) -> Iterator[Problem]:
    return _idle_within(built.spec, built.node, built, _words_of(built))


def _words_of(built: Built) -> Words:
    if built.source.kind == "bots":
        return words_of_bot(built.spec)
    if built.source.kind in ("modes", "drills"):
        return {use.entry.name for use in rulebook_of(built.spec).uses()}
    return ()


def _idle_within(value: Any, node: Node, built: Built, words: Words) -> Iterator[Problem]:
    if isinstance(value, Spec):
        yield from _idle_in_spec(value, node, built, words)
    parts = _parts_of(value)
    for step, child in node.children().items():
        if step in parts and child.children() and built.has_written(child):
            yield from _idle_within(parts[step], child, built, words)


def _idle_in_spec(spec: Spec, node: Node, built: Built, words: Words) -> Iterator[Problem]:
    idle: list[str] = []
    for keys, need, cure in spec.applicability:
        for key in keys:
            written = _node_at(key, node)
            is_told = any(f"{key}.".startswith(f"{told}.") for told in idle)
            if is_told or not (written and built.has_written(written) and says_something(attrgetter(key)(spec))):
                continue
            if not need.holds(spec, words):
                idle.append(key)
                text = f"{quoted(key)} has no effect here: it applies only where {need.text}"
                yield Problem(written.label, f"{text}; {cure or 'change that, or remove it'}", warning=True)


def _node_at(dotted_key: str, mapping: Node) -> Node | None:
    step, _, rest = dotted_key.partition(".")
    child = mapping.children().get(step)
    return _node_at(rest, child) if child and rest else child


def _parts_of(value: Any) -> dict[Any, Any]:
    if isinstance(value, Spec):
        return vars(value)
    if isinstance(value, tuple):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}
