"""A charge of 0 that is taken to switch a move off."""

from collections.abc import Iterator
from typing import get_args

from components.specs.moves import MoveKind
from game.content.library import Library
from game.content.lint.parts import FilePart
from game.content.problems import quoted
from systems.phrases.flaws import Flaw

_KINDS = get_args(MoveKind)
_CHARGES = (*_KINDS, "flight", "coasting", "steadiness")


def free_moves(moves: FilePart, _library: Library) -> Iterator[Flaw]:
    """Whoever also gives a true charge, or `forbid`, knows what these are."""
    given = {key: node.value for key, node in moves.node.children().items() if moves.writes(key)}
    if "forbid" not in given and not any(given.get(key) for key in _CHARGES):
        for kind in (kind for kind in _KINDS if kind in given):
            cure = f"to stop it, write `forbid: [{kind}]`; to keep it free, add `forbid: []`"
            yield Flaw((kind,), f"{quoted(kind)} is a charge, so 0 makes the move free; {cure}")
