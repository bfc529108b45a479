"""What is seen of the entities' components in one tick, as plain values."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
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

_NO_ROWS: Table = {}


class FlagView(NamedTuple):
    team: Team
    x: float
    y: float
    state: FlagState
    carrier: int | None
    recall_at: int = 0  # the tick at which it will be sent home, once that is near


class Things(dict[str, Table]):
    """A table for each seen component that anything has, by its name. What did not change is shared: never alter it."""

    _flags: tuple[FlagView, ...] | None = None  # asked of most snapshots, for which cached_property is too slow

    def of(self, component: type) -> Table:
        return self.get(component.__name__, _NO_ROWS)

    def changes_since(self, before: "Things") -> Changes:
        changes: Changes = {}
        if before is self:
            return changes
        for name in sorted(self.keys() | before.keys()):
            old = before.get(name, _NO_ROWS)
            new = self.get(name, _NO_ROWS)
            if old is not new and old != new:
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
            table = {**things.pop(name, _NO_ROWS), **rows}
            if None in rows.values():
                for number, row in rows.items():
                    if row is None:
                        del table[number]
            if table:
                things[name] = table
        return things

    def updated(self, truth: "Things", numbers: Iterable[int], audience: Audience) -> "Things":
        """With as much of the truth about these things and players as that audience is told."""
        return self.told(truth, dict.fromkeys(numbers, audience))

    def told(self, truth: "Things", audiences: Mapping[int, Audience]) -> "Things":
        """As `updated`, with an audience for each number."""
        if not audiences:
            return self
        declared = declarations()
        existing = truth.of(Thing)
        changes: Changes = {}
        for name in truth.keys() | self.keys():
            known = self.get(name, _NO_ROWS)
            true = truth.get(name, _NO_ROWS)
            if known == true:
                continue
            told_to = Audience.EVERYONE if name == Thing.__name__ else declared[name].audience
            rows = {}
            for number, audience in audiences.items():
                row = true.get(number)
                if row != known.get(number) and (told_to <= audience or _has_vanished(number, existing)):
                    rows[number] = row
            if rows:
                changes[name] = rows
        return self.changed(changes)

    def glimpsed(self, in_sight: Table) -> "Things":
        """All that an onlooker is told, who sees these rows of `Thing` and knew nothing before."""
        declared = declarations()
        places = self.of(Thing)
        known_places = dict(in_sight)
        known = Things()
        for name, table in self.items():
            audience = declared[name].audience
            if audience is Audience.EVERYONE:
                known[name] = table
                for number in table.keys() & places.keys():
                    known_places[number] = places[number]
            elif audience is Audience.ONLOOKERS and table is not places:
                rows = {number: table[number] for number in table.keys() & in_sight.keys()}
                if rows:
                    known[name] = rows
        if known_places:
            known[Thing.__name__] = known_places
        return known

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
    def told_to_everyone(self) -> "Things":
        return self.glimpsed(_NO_ROWS)

    @cached_property
    def announced(self) -> set[int]:
        """The things and players with a component that everyone is told of."""
        declared = declarations()
        return {
            number for name, table in self.items() if declared[name].audience == Audience.EVERYONE for number in table
        }

    @cached_property
    def players_to_look_at(self) -> set[int]:
        """Those whose fighters have a seen component that not everyone is told of."""
        players: set[int] = set()
        for name, declaration in declarations().items():
            if declaration.on_fighters and name in self and declaration.audience != Audience.EVERYONE:
                players |= {number for number in self[name] if number < MAX_FIGHTERS}
        return players

    @cached_property
    def pickups(self) -> tuple[bool, ...]:
        """Whether each of the map's pickups and other things is there, in the order of `Layout.things`."""
        gone = self.of(Gone)
        return tuple(number not in gone for number in sorted(self.of(Thing)) if number in MAP_THINGS)

    @property
    def flags(self) -> tuple[FlagView, ...]:
        if self._flags is None:
            self._flags = self._flag_views()
        return self._flags

    def _flag_views(self) -> tuple[FlagView, ...]:
        places = self.of(Thing)
        carried = self.of(Carried)
        views = []
        for number, flag in sorted(self.of(Flag).items()):
            place = places[number]
            if number in carried:
                views.append(FlagView(flag.team, place.x, place.y, "carried", carried[number].by, flag.recall_at))
            else:
                state: FlagState = "dropped" if number in self.of(Dropped) else "home"
                views.append(FlagView(flag.team, place.x, place.y, state, None, flag.recall_at))
        return tuple(views)


def _has_vanished(number: int, existing: Table) -> bool:
    return number >= MAX_FIGHTERS and number not in existing


def _renumbered(row: Any, fields: list[str], new_number: Callable[[int], int]) -> Any:
    players = {field: getattr(row, field) for field in fields}
    return row._replace(**{field: new_number(old) for field, old in players.items() if old is not None})


NO_THINGS = Things()
