"""Keys that a file gives where, by its spec's `applicability`, they do nothing."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from components.specs.applicability import Words, says_something
from game.content.lint.brains import words_of_bot
from game.content.lint.parts import FilePart
from game.content.nodes import Node
from game.content.problems import Problem, quoted
from game.content.references import Built
from systems.rules.rulebook import rulebook_of


def idle_keys(built: Built, parts: Iterable[FilePart]) -> Iterator[Problem]:
    words = _words_of(built)
    for part in parts:
        yield from _idle_in(part, words)


def _words_of(built: Built) -> Words:
    if built.source.kind == "bots":
        return words_of_bot(built.spec)
    if built.source.kind in ("modes", "drills"):
        return {use.entry.name for use in rulebook_of(built.spec).uses()}
    return ()


def _idle_in(part: FilePart, words: Words) -> Iterator[Problem]:
    spec = part.spec
    idle: list[str] = []
    for keys, need, cure in spec.applicability:
        for key in keys:
            written = _node_at(key, part.node)
            is_told = any(f"{key}.".startswith(f"{told}.") for told in idle)
            if is_told or not (written and part.file.has_written(written) and says_something(attrgetter(key)(spec))):
                continue
            if not need.holds(spec, words):
                idle.append(key)
                text = f"{quoted(key)} has no effect here: it applies only where {need.text}"
                yield Problem(written.label, f"{text}; {cure or 'change that, or remove it'}", warning=True)


def _node_at(dotted_key: str, mapping: Node) -> Node | None:
    step, _, rest = dotted_key.partition(".")
    child = mapping.children().get(step)
    return _node_at(rest, child) if child and rest else child
