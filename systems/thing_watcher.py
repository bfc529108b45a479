"""Keeps the seen components of a match as plain values, reading only those that may have changed."""

from collections.abc import Iterable
from typing import Any

from components.catalogue import declarations
from components.seen import EDITS, Declaration, edited_since
from components.things import NO_THINGS, Changes, Things
from components.world.player import Player
from components.world.thing import Thing
from systems.world import kept_until_change, query

Holders = dict[int, Any]  # the component of each thing and player that has one of a kind, by number


class SeenTable:
    """Follows one kind of seen component."""

    def __init__(self, declaration: Declaration) -> None:
        self.declaration = declaration
        self.name = declaration.component.__name__
        self.holders: Holders = {}  # at the last look
        self.numbers: dict[int, int] = {}  # of those holders, by the id of their component
        self.holders_now = kept_until_change(declaration.component, Thing, Player)(self._find_holders)

    def catch_up(self) -> set[int]:
        """The numbers of those whose component has been added, replaced or removed since the last look."""
        before = self.holders
        now = self.holders_now()
        if now is before:
            return set()
        self.holders = now
        self.numbers = dict(zip(map(id, now.values()), now, strict=True))
        newcomers = {number for number, component in now.items() if before.get(number) is not component}
        return newcomers | (before.keys() - now.keys())

    def _find_holders(self) -> Holders:
        owners = _thing_numbers()
        if self.declaration.on_fighters:
            owners = owners | {entity: player.number for entity, player in query(Player)}
        found: list[tuple[int, Any]] = query(self.declaration.component)
        return {owners[entity]: component for entity, component in found if entity in owners}


class ThingWatcher:
    """Follows every kind of seen component in one match."""

    def __init__(self) -> None:
        self._things = NO_THINGS
        self._tables = {declaration.component: SeenTable(declaration) for declaration in declarations().values()}
        # Gives a new object whenever a seen component has been added, replaced or removed.
        self._revision = kept_until_change(Thing, Player, *self._tables)(lambda: object())
        self._last_revision: object = None
        self._last_edit = EDITS[0]

    def look(self) -> Things:
        """What has not changed since the last look is shared with it."""
        revision = self._revision()
        last_edit = EDITS[0]
        if revision is self._last_revision and last_edit is self._last_edit:
            return self._things
        changes: Changes = {}
        if revision is not self._last_revision:
            for table in self._tables.values():
                self._read(table, sorted(table.catch_up()), changes)
        self._read_edited(changes)
        self._last_revision = revision
        self._last_edit = last_edit
        self._things = self._things.changed(changes)
        return self._things

    def _read_edited(self, changes: Changes) -> None:
        edited = edited_since(self._last_edit)
        if edited is None:
            for table in self._tables.values():
                self._read(table, table.holders, changes)
            return
        for identity, component in edited.items():
            its_table = self._tables.get(type(component))
            if its_table and identity in its_table.numbers:
                self._read(its_table, [its_table.numbers[identity]], changes)

    def _read(self, table: SeenTable, numbers: Iterable[int], changes: Changes) -> None:
        """Adds to `changes` the rows of those that differ from the last look."""
        declaration = table.declaration
        holders = table.holders
        rows = self._things.get(table.name, {})
        for number in numbers:
            fields = declaration.read(holders[number]) if number in holders else None
            if rows.get(number) != fields:
                changes.setdefault(table.name, {})[number] = None if fields is None else declaration.row(*fields)


@kept_until_change(Thing)
def _thing_numbers() -> dict[int, int]:
    """By entity."""
    return {entity: thing.number for entity, thing in query(Thing)}
