"""Reads a phrase into its parts. Each name in it is looked up in a vocabulary, and any fault is a UserError."""

import ast
import operator
import re
from collections.abc import Collection
from itertools import pairwise
from typing import Any

from components.errors import UserError
from components.suggestions import suggestion
from systems.phrases.parts import About, Constant, Joined, Not, Operation, Part, Use, Wording
from systems.phrases.syntax import ARITHMETIC, COMPARISONS, FORM, LARGEST, parsed
from systems.phrases.values import is_number, plain_value
from systems.phrases.words import REQUIRED, Entry, Parameter, Range, Vocabulary

MOST_NAMES_LISTED = 60
_GAP = re.compile(r"\{([^{}]*)\}")
_ANY_NUMBER = Parameter("", 1, "number", Range(-LARGEST, LARGEST, "number"))
_WHERE_EACH_GOES = {
    "action": "actions go under `do`, and conditions say when",
    "condition": "actions go under `do`, and conditions say when",
    "figure": "it is a number, so compare it, as in `{name} > 0`",
    "label": 'it is text for a message, as in "{{{name}}}"',
    "event": "it is an event, which goes under `each`",
    "subject": "put a dot and a word after it",
}


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    """The message for a name that is not among those known."""
    return f"there is no {kind} `{name}`; {suggestion(name, known, MOST_NAMES_LISTED, 'choose from none')}"


class PhraseReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._tables = vocabulary.tables()

    def condition(self, phrase: str) -> Part:
        return self._condition(parsed(phrase))

    def action(self, phrase: str) -> Part:
        node = parsed(phrase)
        if isinstance(node, ast.BoolOp | ast.Tuple):
            raise UserError("give several actions as a list, such as `[wander, shoot]`")
        return self._word(node, "action")

    def event(self, phrase: str) -> Use:
        node = parsed(phrase)
        if isinstance(node, ast.BoolOp | ast.Tuple):
            raise UserError("give several events as a list, such as `[kill, spawn]`; conditions go under `when`")
        return self._use(node, "event")

    def _condition(self, node: ast.expr) -> Part:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return Not(self._condition(node.operand))
        if isinstance(node, ast.BoolOp):
            return Joined(isinstance(node.op, ast.And), tuple(map(self._condition, node.values)))
        if isinstance(node, ast.Compare) and self._vocabulary.figures:
            return self._comparison(node)
        return self._word(node, "condition")

    def _comparison(self, node: ast.Compare) -> Part:
        if not all(type(sign) in COMPARISONS for sign in node.ops):
            raise UserError(f"cannot read `{ast.unparse(node)}`; compare figures with <, <=, ==, !=, >= or >")
        figures = [self._figure(side) for side in (node.left, *node.comparators)]
        steps = zip(node.ops, pairwise(figures), strict=True)
        comparisons = tuple(Operation(COMPARISONS[type(sign)], left, right) for sign, (left, right) in steps)
        return comparisons[0] if len(comparisons) == 1 else Joined(True, comparisons)

    def _figure(self, node: ast.expr) -> Part:
        if is_number(node):
            return Constant(plain_value(node, _ANY_NUMBER, "a figure"))
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return Operation(operator.sub, Constant(0), self._figure(node.operand))
        if isinstance(node, ast.BinOp) and type(node.op) in ARITHMETIC:
            return Operation(ARITHMETIC[type(node.op)], self._figure(node.left), self._figure(node.right))
        return self._word(node, "figure")

    def _wording(self, text: str) -> Wording:
        pieces = _GAP.split(text)
        parts = [self._gap(piece) if index % 2 else Constant(piece) for index, piece in enumerate(pieces)]
        return Wording(tuple(parts))

    def _gap(self, phrase: str) -> Part:
        node = parsed(phrase)
        name = node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")
        return self._word(node, "label") if name in self._vocabulary.labels else self._figure(node)

    def _word(self, node: ast.expr, noun: str) -> Part:
        """With its subject, if it has one."""
        head = node.func if isinstance(node, ast.Call) else node
        if not (isinstance(head, ast.Attribute) and self._vocabulary.subjects):
            return self._use(node, noun)
        subject = self._use(head.value, "subject")
        entry = self._entry(head.attr, noun)
        return About(subject, Use(entry, self._values(node, entry)), noun)

    def _use(self, node: ast.expr, noun: str) -> Use:
        head = node.func if isinstance(node, ast.Call) else node
        if not isinstance(head, ast.Name):
            raise UserError(f"cannot read `{ast.unparse(node)}`; {FORM}")
        entry = self._entry(head.id, noun)
        return Use(entry, self._values(node, entry))

    def _entry(self, name: str, noun: str) -> Entry:
        entries = self._tables[noun]
        if name in entries:
            return entries[name]
        for other_noun, others in self._tables.items():
            if name in others:
                raise UserError(f"`{name}` is no {noun}; {_advice(name, other_noun, noun)}")
        raise UserError(unknown(noun, name, entries))

    def _values(self, node: ast.expr, entry: Entry) -> dict[str, Any]:
        given = _given(node, entry) if isinstance(node, ast.Call) else {}
        values = {}
        for parameter in entry.parameters:
            if parameter.name in given:
                values[parameter.name] = self._value(given[parameter.name], parameter, entry.name)
            elif parameter.default is REQUIRED:
                raise UserError(f"`{entry.name}` needs its `{parameter.name}`, in brackets")
        return values

    def _value(self, node: ast.expr, parameter: Parameter, owner: str) -> Any:
        if parameter.form == "condition":
            return self._condition(node)
        if parameter.form == "figure" and not is_number(node):
            return self._figure(node)
        value = plain_value(node, parameter, f"`{parameter.name}` of `{owner}`")
        return self._wording(value) if parameter.form == "message" else value


def _advice(name: str, is_a: str, wanted: str) -> str:
    if wanted in ("subject", "figure") and is_a == "condition":
        gatherer = "everyone" if wanted == "subject" else "count"
        return f"it is a condition, so write `{gatherer}({name})`"
    if wanted == "event" and is_a == "condition":
        return "it is a condition, which goes under `when`"
    return _WHERE_EACH_GOES[is_a].format(name=name)


def _given(call: ast.Call, entry: Entry) -> dict[str, ast.expr]:
    parameters = [parameter.name for parameter in entry.parameters]
    if len(call.args) > len(parameters) or (call.keywords and not parameters):
        takes = "only " + ", ".join(parameters) if parameters else "no values"
        raise UserError(f"`{entry.name}` takes {takes}")
    given = dict(zip(parameters, call.args, strict=False))
    for keyword in call.keywords:
        if keyword.arg not in parameters:
            raise UserError(unknown(f"parameter of `{entry.name}` called", keyword.arg or "**", parameters))
        if keyword.arg in given:
            raise UserError(f"`{keyword.arg}` of `{entry.name}` is given twice; remove one")
        given[keyword.arg] = keyword.value
    return given
