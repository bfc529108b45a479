"""A charge of 0 that is taken to switch a move off."""

from collections.abc import Iterator

from game.content.library import Library
from game.content.nodes import Node
from game.content.problems import quoted
from game.content.references import Built
from systems.ai.navigation.plans import MOVE_KINDS
from systems.phrases.flaws import Flaw


def free_moves(built: Built, _library: Library) -> Iterator[Flaw]:
    return _lone_zeroes(built, built.node)


def own_free_moves(built: Built, _library: Library) -> Iterator[Flaw]:
    """Of a bot."""
    if moves := built.node.children().get("moves"):
        for flaw in _lone_zeroes(built, moves):
            yield flaw._replace(loc=("moves", *flaw.loc))


def _lone_zeroes(built: Built, moves: Node) -> Iterator[Flaw]:
    """Whoever also gives a true charge, or `forbid`, knows what these are."""
    given = {key: node.value for key, node in moves.children().items() if built.has_written(node)}
    charges = {kind: given[kind] for kind in MOVE_KINDS if kind in given}
    if "forbid" not in given and not any(charges.values()):
        for kind in charges:
            cure = f"to stop it, write `forbid: [{kind}]`; to keep it free, add `forbid: []`"
            yield Flaw((kind,), f"{quoted(kind)} is a charge, so 0 makes the move free; {cure}")
