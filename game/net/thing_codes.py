"""Changes to things as bits. Each seen field is coded by its type, so a new component needs nothing here."""

from typing import Any

from components.body import PRECISION
from components.catalogue import declarations
from components.seen import MAX_NAMED_NUMBERS, MAX_TEXT, Declaration, NamedNumbers, PlayerNumber, SeenField
from components.things import Changes, Things
from components.units import MAX_FIGHTERS
from components.world.thing import NUMBERS, Thing
from game.net.bits import NO, YES, Code, Reader, choice, step_code
from game.net.event_codes import OneOf, TextCoder
from game.net.rows import PLACE_STEPS

STEP_ORDER = 4
LARGEST = 1 << 36  # in steps; the longest step that a Reader takes is longer than any between two such


class FieldCoder:
    """A number is sent as a step from what the other end has. Anything else is sent whole."""

    def __init__(self, field: SeenField, steps: int) -> None:
        self._field = field
        self._steps = steps if field.kind is float else 1
        self._choices: OneOf | None = None
        if field.choices:
            self._choices = OneOf(field.choices)
        elif field.kind is bool:
            self._choices = OneOf((False, True))
        elif field.kind is PlayerNumber:
            self._choices = OneOf(range(MAX_FIGHTERS))
        self._text = TextCoder(MAX_TEXT)

    def rounded(self, value: Any) -> Any:
        """As it will arrive."""
        if value is None or self._choices:
            return value
        if self._field.kind is str:
            return value[:MAX_TEXT]
        return self._from_steps(self._in_steps(value))

    def code(self, value: Any, before: Any) -> Code:
        if not self._field.optional:
            return self._code_value(value, before)
        return NO if value is None else YES + self._code_value(value, before)

    def read(self, reader: Reader, before: Any) -> Any:
        if self._field.optional and not reader.take(1):
            return None
        if self._choices:
            return self._choices.read(reader)
        if self._field.kind is str:
            return self._text.read(reader)
        return self._from_steps(self._in_steps(before or 0) + reader.step(STEP_ORDER))

    def _code_value(self, value: Any, before: Any) -> Code:
        if self._choices:
            return self._choices.code(value)
        if self._field.kind is str:
            return self._text.code(value)
        return step_code(self._in_steps(value) - self._in_steps(before or 0), STEP_ORDER)

    def _in_steps(self, value: float) -> int:
        return round(min(max(value * self._steps, -LARGEST), LARGEST))

    def _from_steps(self, steps: int) -> float:
        return steps / self._steps if self._field.kind is float else steps


class NamedNumbersCoder:
    """Sent whole."""

    def __init__(self) -> None:
        self._length = choice(MAX_NAMED_NUMBERS + 1)
        self._name = TextCoder(MAX_TEXT)
        self._number = FieldCoder(SeenField("number", int, (), optional=True), steps=1)

    def rounded(self, value: NamedNumbers) -> NamedNumbers:
        return tuple((name[:MAX_TEXT], self._number.rounded(number)) for name, number in value[:MAX_NAMED_NUMBERS])

    def code(self, value: NamedNumbers, _before: Any) -> Code:
        pairs = (self._name.code(name) + self._number.code(number, None) for name, number in value)
        return self._length.code(len(value)) + "".join(pairs)

    def read(self, reader: Reader, _before: Any) -> NamedNumbers:
        length = self._length.read(reader)
        return tuple((self._name.read(reader), self._number.read(reader, None)) for _ in range(length))


class RowCoder:
    """A row that the other end has is sent as the fields that differ."""

    def __init__(self, declaration: Declaration) -> None:
        steps = PLACE_STEPS if declaration.component is Thing else PRECISION
        self._row = declaration.row
        self._fields = [
            NamedNumbersCoder() if field.kind == NamedNumbers else FieldCoder(field, steps)
            for field in declaration.fields
        ]

    def rounded(self, row: Any) -> Any:
        return self._row(*[field.rounded(value) for field, value in zip(self._fields, row, strict=True)])

    def code(self, row: Any, before: Any) -> Code:
        if before is None:
            return "".join(field.code(value, None) for field, value in zip(self._fields, row, strict=True))
        values = zip(self._fields, row, before, strict=True)
        return "".join(NO if value == old else YES + field.code(value, old) for field, value, old in values)

    def read(self, reader: Reader, before: Any) -> Any:
        if before is None:
            return self._row(*[field.read(reader, None) for field in self._fields])
        pairs = zip(self._fields, before, strict=True)
        return self._row(*[field.read(reader, old) if reader.take(1) else old for field, old in pairs])


class ThingCodes:
    def __init__(self) -> None:
        self._rows = {name: RowCoder(declaration) for name, declaration in sorted(declarations().items())}
        self._name = OneOf(list(self._rows))
        self._number = choice(len(NUMBERS))

    def rounded(self, changes: Changes) -> Changes:
        """Only rounded rows may be coded, or the two ends would take their steps from different values."""
        return {
            name: {number: None if row is None else self._rows[name].rounded(row) for number, row in rows.items()}
            for name, rows in changes.items()
        }

    def code(self, things: Things, before: Things) -> Code:
        code = ""
        for name, rows in things.changes_since(before).items():
            known = before.get(name, {})
            for number, row in rows.items():
                code += YES + self._name.code(name) + self._number.code(number)
                code += NO if row is None else YES + self._rows[name].code(row, known.get(number))
        return code + NO

    def read(self, reader: Reader, before: Things) -> Things:
        changes: Changes = {}
        while reader.take(1):
            name = self._name.read(reader)
            number = self._number.read(reader)
            known = before.get(name, {}).get(number)
            changes.setdefault(name, {})[number] = self._rows[name].read(reader, known) if reader.take(1) else None
        return before.changed(changes)
