"""The small changes that can be made to a source file: mutmut's, and the removal of a statement.

mutmut's own walk leaves out decorated functions, which is every kernel, and whatever is outside a function.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import libcst as cst  # type: ignore[import-not-found]
from mutmut.mutation.mutators import mutation_operators  # type: ignore[import-not-found]

REMOVABLE = (cst.Expr, cst.Assign, cst.AugAssign, cst.Return, cst.Raise, cst.Continue, cst.Break)


class Mutant(NamedTuple):
    file: Path
    start: int  # the characters that it replaces
    end: int
    text: str
    line: int
    reached_by: range  # a test that runs none of these lines cannot notice it; empty outside a function's body

    def source(self) -> str:
        original = self.file.read_text("utf-8")
        return original[: self.start] + self.text + original[self.end :]

    def __str__(self) -> str:
        old = self.file.read_text("utf-8")[self.start : self.end]
        return f"{self.file}:{self.line}: {' '.join(old.split())}  ->  {' '.join(self.text.split())}"


def mutants_of(file: Path) -> Iterator[Mutant]:
    source = file.read_text("utf-8")
    tree = cst.MetadataWrapper(cst.parse_module(source))
    places = tree.resolve(cst.metadata.WhitespaceInclusivePositionProvider)
    line_starts = [match.start() for match in re.finditer("(?m)^", source)]
    for node, statement in _walk(tree.module, None):
        start = places[node].start
        end = places[node].end
        first = line_starts[start.line - 1] + start.column
        last = line_starts[end.line - 1] + end.column
        reached_by = range(places[statement].start.line, end.line + 1) if statement else range(0)
        for change in _changes(node, in_function=statement is not None):
            yield Mutant(file, first, last, tree.module.code_for_node(change), start.line, reached_by)


def _walk(node: cst.CSTNode, statement: cst.CSTNode | None) -> Iterator[tuple[cst.CSTNode, cst.CSTNode | None]]:
    """Each node that runs, with the innermost statement of a function's body that holds it."""
    if isinstance(node, cst.Annotation) or _is_docstring(node):
        return
    if statement and isinstance(node, cst.BaseStatement):
        statement = node
    yield node, statement
    for child in node.children:
        is_body = isinstance(node, cst.FunctionDef) and child is node.body
        yield from _walk(child, child if is_body else statement)


def _is_docstring(node: cst.CSTNode) -> bool:
    return isinstance(node, cst.Expr) and isinstance(node.value, cst.SimpleString)


def _changes(node: cst.CSTNode, in_function: bool) -> Iterator[cst.CSTNode]:
    for kind, _, operator in mutation_operators:
        if isinstance(node, kind):
            yield from operator(node)
    if in_function and isinstance(node, REMOVABLE):
        yield cst.Pass()
