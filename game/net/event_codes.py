"""Events as bits. Each field is coded by its name, so a new event made of known fields needs nothing here."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any, Protocol, get_args

from components.command import AIM_STEPS
from components.config import Rules
from components.events import MAX_EVENT_TEXT, OTHER_DEATHS, Event, Feat, FlagNews
from components.layout import Layout
from components.units import MAX_FIGHTERS, TEAMS, Point
from components.world.thing import NUMBERS
from game.net.bits import Code, Field, MalformedError, Reader, choice, number_code, step_code

KINDS = get_args(Event)
MARGIN = 8  # tiles round the map within which places can be sent
NOWHERE = -1000.0  # in place of the coordinates of something that must be told but was not seen
EVENT_STEPS = 8  # to a tile
PATH_STEPS = 16
MAX_PATH = 16
MAX_LETTER_BYTES = 4


class Coder(Protocol):
    def code(self, value: Any) -> Code: ...
    def read(self, reader: Reader) -> Any: ...


def span(tiles: int, steps: int, order: int | None = None) -> Field:
    """A coordinate along a side of the map."""
    return Field(-MARGIN * steps, (tiles + MARGIN) * steps, order)


class OneOf:
    def __init__(self, values: Sequence[Any]) -> None:
        self._values = values
        self._field = choice(len(values))
        self._codes = {value: self._field.code(number) for number, value in enumerate(values)}

    def code(self, value: Any) -> Code:
        return self._codes[value]

    def read(self, reader: Reader) -> Any:
        return self._values[self._field.read(reader)]


class Scaled:
    """A figure rounded to `steps` a unit."""

    def __init__(self, field: Field, steps: float, kind: type = float) -> None:
        self._field = field
        self._steps = steps
        self._kind = kind

    def code(self, value: float) -> Code:
        return self._field.code(self._field.fit(value * self._steps))

    def read(self, reader: Reader) -> float:
        return self._kind(self._field.read(reader) / self._steps)


class Coordinate(Scaled):
    def __init__(self, tiles: int) -> None:
        super().__init__(span(tiles, EVENT_STEPS), EVENT_STEPS)

    def read(self, reader: Reader) -> float:
        value = super().read(reader)
        return NOWHERE if value == -MARGIN else value


class Amount:
    """Points of health or damage, which are mostly small."""

    def code(self, value: int) -> Code:
        return step_code(value, 5)

    def read(self, reader: Reader) -> int:
        return min(max(reader.step(5), 0), 10_000)


class TextCoder:
    """Text, cut to so many letters."""

    def __init__(self, letters: int) -> None:
        self._letters = letters
        self._size = choice(MAX_LETTER_BYTES * letters + 1)

    def code(self, value: str) -> Code:
        data = value[: self._letters].encode()
        return self._size.code(len(data)) + number_code(int.from_bytes(data, "little"), 8 * len(data))

    def read(self, reader: Reader) -> str:
        size = self._size.read(reader)
        try:
            return reader.take(8 * size).to_bytes(size, "little").decode()
        except UnicodeDecodeError:
            raise MalformedError("not text") from None


class BeamPath:
    def __init__(self, layout: Layout) -> None:
        self._length = Field(2, MAX_PATH + 1)
        self._x = Scaled(span(layout.width, PATH_STEPS), PATH_STEPS)
        self._y = Scaled(span(layout.height, PATH_STEPS), PATH_STEPS)

    def code(self, value: tuple[Point, ...]) -> Code:
        points = value[:MAX_PATH] if len(value) > 1 else value * 2
        return self._length.code(len(points)) + "".join(self._x.code(x) + self._y.code(y) for x, y in points)

    def read(self, reader: Reader) -> tuple[Point, ...]:
        return tuple((self._x.read(reader), self._y.read(reader)) for _ in range(self._length.read(reader)))


class EventCodes:
    def __init__(self, rules: Rules, layout: Layout) -> None:
        direction = Scaled(Field(-3, 3), 3)
        coders: dict[str, Coder] = {
            "player": OneOf(range(MAX_FIGHTERS)),
            **dict.fromkeys(("by", "to"), OneOf([*range(MAX_FIGHTERS), None])),
            "feat": OneOf(get_args(Feat)),
            "weapon": OneOf([*rules.weapons, *OTHER_DEATHS]),
            "x": Coordinate(layout.width),
            "y": Coordinate(layout.height),
            "aim": Scaled(choice(256), 256 / AIM_STEPS, int),
            "path": BeamPath(layout),
            "thing": choice(len(NUMBERS)),
            "kind": OneOf([*rules.thing_kinds()] or [""]),
            "effect": OneOf([*rules.effects] or [""]),
            "team": OneOf(TEAMS),
            "news": OneOf(get_args(FlagNews)),
            "text": TextCoder(MAX_EVENT_TEXT),
            **dict.fromkeys(("normal_x", "normal_y", "dx", "dy"), direction),
            **dict.fromkeys(("damage", "by_health"), Amount()),
        }
        self._kind = OneOf(KINDS)
        self._fields = {kind: [(field.name, coders[field.name]) for field in fields(kind)] for kind in KINDS}

    def code(self, event: Event) -> Code:
        code = self._kind.code(type(event))
        for name, coder in self._fields[type(event)]:
            code += coder.code(getattr(event, name))
        return code

    def read(self, reader: Reader) -> Event:
        kind = self._kind.read(reader)
        return kind(*[coder.read(reader) for _, coder in self._fields[kind]])
