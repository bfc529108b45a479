"""What is seen of the entities' components in one tick, as plain values."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from components.catalogue import declarations
from components.seen import Audience, PlayerNumber
from components.units import MAX_FIGHTERS, Team
from components.world.flag import Carried, Dropped, Flag
from components.world.respawn import Gone
from components.world.thing import MAP_THINGS, Thing

Table = Mapping[int, Any]  # a row of seen fields for each thing or player that has the component, by number
Changes = dict[str, dict[int, Any]]  # the rows that differ; None for one that is no longer there
FlagState = Literal["home", "carried", "dropped"]

_NO_ROWS: Table = MappingProxyType({})


class FlagView(NamedTuple):
    team: Team
    x: float
    y: float
    state: FlagState
    carrier: int | None
    recall_at: int = 0  # the tick at which it will be sent home, once that is near


class Things(dict[str, Table]):
    """A table for each seen component that anything has, by its name. What did not change is shared: never alter it."""

    def of(self, component: type) -> Table:
        return self.get(component.__name__, _NO_ROWS)

    def changes_since(self, before: "Things") -> Changes:
        changes: Changes = {}
        if before is self:
            return changes
        for name in sorted(self.keys() | before.keys()):
            old = before.get(name, _NO_ROWS)
            new = self.get(name, _NO_ROWS)
            if old is not new:
                rows = {number: row for number, row in new.items() if old.get(number) != row}
                rows |= dict.fromkeys(old.keys() - new.keys())
                if rows:
                    changes[name] = rows
        return changes

    def differing_from(self, other: "Things") -> set[int]:
        """The numbers of the things and players that are not the same in both."""
        return {number for rows in self.changes_since(other).values() for number in rows}

    def components_of(self, number: int) -> set[str]:
        return {name for name, table in self.items() if number in table}

    def changed(self, changes: Changes) -> "Things":
        if not changes:
            return self
        things = Things(self)
        for name, rows in changes.items():
            table = dict(things.pop(name, _NO_ROWS))
            for number, row in rows.items():
                if row is None:
                    table.pop(number, None)
                else:
                    table[number] = row
            if table:
                things[name] = table
        return things

    def updated(self, truth: "Things", numbers: Collection[int], audience: Audience) -> "Things":
        """With as much of the truth about these things and players as that audience is told."""
        declared = declarations()
        existing = truth.of(Thing)
        changes: Changes = {}
        for name in truth.keys() | self.keys():
            is_told = declared[name].audience <= audience or name == Thing.__name__
            known = self.get(name, _NO_ROWS)
            true = truth.get(name, _NO_ROWS)
            for number in numbers:
                row = true.get(number)
                if row != known.get(number) and (is_told or (number >= MAX_FIGHTERS and number not in existing)):
                    changes.setdefault(name, {})[number] = row
        return self.changed(changes)

    def moved(self, places: Mapping[int, tuple[float, float]]) -> "Things":
        rows = self.of(Thing)
        moves = {number: rows[number]._replace(x=x, y=y) for number, (x, y) in places.items()}
        return self.changed({Thing.__name__: moves}) if moves else self

    def renumbered(self, new_number: Callable[[int], int]) -> "Things":
        """With every player under another number."""
        things = Things(self)
        for name, table in self.items():
            declaration = declarations()[name]
            fields = [field.name for field in declaration.fields if field.kind is PlayerNumber]
            if fields or declaration.on_fighters:
                things[name] = {
                    new_number(number) if number < MAX_FIGHTERS else number: _renumbered(row, fields, new_number)
                    for number, row in table.items()
                }
        return things

    @cached_property
    def announced(self) -> set[int]:
        """The things and players with a component that everyone is told of."""
        declared = declarations()
        return {
            number for name, table in self.items() if declared[name].audience == Audience.EVERYONE for number in table
        }

    @cached_property
    def players(self) -> set[int]:
        """Those whose fighters have a seen component."""
        declared = declarations()
        tables = (table for name, table in self.items() if declared[name].on_fighters)
        return {number for table in tables for number in table if number < MAX_FIGHTERS}

    @cached_property
    def pickups(self) -> tuple[bool, ...]:
        """Whether each of the map's pickups and other things is there, in the order of `Layout.things`."""
        gone = self.of(Gone)
        return tuple(number not in gone for number in sorted(self.of(Thing)) if number in MAP_THINGS)

    @cached_property
    def flags(self) -> tuple[FlagView, ...]:
        return tuple(self._flag(number, flag) for number, flag in sorted(self.of(Flag).items()))

    def _flag(self, number: int, flag: Any) -> FlagView:
        thing = self.of(Thing)[number]
        if carried := self.of(Carried).get(number):
            return FlagView(flag.team, thing.x, thing.y, "carried", carried.by, flag.recall_at)
        state: FlagState = "dropped" if number in self.of(Dropped) else "home"
        return FlagView(flag.team, thing.x, thing.y, state, None, flag.recall_at)


def _renumbered(row: Any, fields: list[str], new_number: Callable[[int], int]) -> Any:
    players = {field: getattr(row, field) for field in fields}
    return row._replace(**{field: new_number(old) for field, old in players.items() if old is not None})


NO_THINGS = Things()
