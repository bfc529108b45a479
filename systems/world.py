"""The entities of a match: how systems find them, make them and change them.

esper holds everything. Its own queries come in no fixed order, and any change makes it forget them all. So `query`
keeps ordered answers, and the functions here that change the world forget only the answers that they outdate.
Between ticks, a change made through esper itself is noticed too, and costs them all. Systems must not make one.
"""

import itertools
import weakref
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field
from functools import wraps
from operator import itemgetter
from typing import Any, TypeVar, overload

import esper

from components.world.player import Player

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")

MOST_MENDED = 200  # changes to a query's answer, past which it is quicker to search afresh

_world_numbers = itertools.count()
_entity_of = itemgetter(0)


@dataclass(slots=True)
class _LastAnswer:
    """To a query. While few of its entities have changed, it is mended."""

    rows: list[tuple[int, Any]]
    players: int  # how many of the rows, at the start, are theirs
    changed: set[int] = field(default_factory=set)


@dataclass(slots=True)
class _Answers:
    """A component, so that each world has its own."""

    receipt: object = None  # esper's cached answer about this component, which lasts until anything changes
    kept: dict[object, Any] = field(default_factory=dict)
    depending_on: defaultdict[type, set[object]] = field(default_factory=lambda: defaultdict(set))
    last: dict[object, _LastAnswer] = field(default_factory=dict)


_in_force = _Answers()  # those of the world that was last asked
_systems_are_running = False  # they change the world only through this module, so no receipt need be looked at


class World:
    """An esper world. esper keeps one in force at a time, so call `select` before each use, on one thread."""

    def __init__(self, on_close: Callable[[], None]) -> None:
        self._name = f"world {next(_world_numbers)}"
        self._processors: list[esper.Processor] = []
        self._resting: Callable[[], Set[type]] = frozenset
        self._left_out: Set[type] = frozenset()
        self.close = weakref.finalize(self, _delete_world, self._name, on_close)
        self.select()
        esper.create_entity(_Answers())

    def select(self) -> None:
        if esper.current_world != self._name:
            if not self.close.alive:
                raise RuntimeError("the match is closed")
            if _systems_are_running:
                raise RuntimeError("a match cannot be used in the middle of another's tick")
            esper.switch_world(self._name)

    def schedule(self, processors: list[esper.Processor], resting: Callable[[], Set[type]] = frozenset) -> None:
        """These will run, in this order, and no others. `process` leaves out those that are `resting` as it begins."""
        self._leave_out(frozenset(map(type, self._processors)))
        self._processors = processors
        self._resting = resting
        self._left_out = frozenset(map(type, processors))
        self._leave_out(frozenset())

    def _leave_out(self, kinds: Set[type]) -> None:
        for order, processor in enumerate(self._processors):
            if type(processor) in kinds:
                esper.remove_processor(type(processor))
            elif type(processor) in self._left_out:
                esper.add_processor(processor, priority=-order)
        self._left_out = kinds

    def process(self, tick: B, afterwards: Callable[[B], A]) -> A:
        """Runs the systems of this world, which must be selected. `afterwards` is held to the same rules as they."""
        global _systems_are_running
        esper.clear_dead_entities()
        _catch_up()
        _systems_are_running = True
        try:
            if (resting := self._resting()) is not self._left_out:
                self._leave_out(resting)
            esper.process(tick)
            return afterwards(tick)
        finally:
            _systems_are_running = False
            _in_force.receipt = esper.get_component(_Answers)


def _delete_world(name: str, on_close: Callable[[], None]) -> None:
    on_close()
    # A forgotten world can be collected in the middle of another's step, which must stay selected.
    if esper.current_world == name:
        esper.switch_world("default")
    esper.delete_world(name)


@overload
def query(a: type[A], /) -> list[tuple[int, A]]: ...
@overload
def query(a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
@overload
def query(a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
@overload
def query(a: type[A], b: type[B], c: type[C], d: type[D], /) -> list[tuple[int, tuple[A, B, C, D]]]: ...
@overload
def query(a: type[A], b: type[B], c: type[C], d: type[D], e: type[E], /) -> list[tuple[int, tuple[A, B, C, D, E]]]: ...
def query(*kinds: type) -> list[tuple[int, Any]]:
    """The entities that have all these components: players by number, then the rest, oldest first.

    The list is shared and never altered, so a loop over it may change the world.
    """
    if not _systems_are_running:
        _catch_up()
    found = _in_force.kept.get(kinds)
    return _answer_afresh(kinds) if found is None else found


def single(kind: type[A]) -> A:
    """The component that just one entity has."""
    return query(kind)[0][1]


def kept_until_change(*kinds: type) -> Callable[[Callable[[], A]], Callable[[], A]]:
    """Keeps a function's answer, which is never None, until one of these components is added, replaced or removed."""

    def decorate(function: Callable[[], A]) -> Callable[[], A]:
        @wraps(function)
        def answer() -> A:
            if not _systems_are_running:
                _catch_up()
            found = _in_force.kept.get(function)
            if found is None:
                found = _in_force.kept[function] = function()
                _note_dependence(function, kinds)
            return found

        return answer

    return decorate


def create(*components: object) -> int:
    _catch_up()
    entity = esper.create_entity(*components)
    _forget(entity, map(type, components))
    return entity


def add(entity: int, *components: object) -> None:
    """Each takes the place of any other of its type."""
    _catch_up()
    for component in components:
        esper.add_component(entity, component)
    _forget(entity, map(type, components))


def remove(entity: int, *kinds: type) -> None:
    """Those that the entity lacks are passed over."""
    _catch_up()
    held = [kind for kind in kinds if esper.has_component(entity, kind)]
    for kind in held:
        esper.remove_component(entity, kind)
    _forget(entity, held)


def strip(entity: int, keeping: tuple[type, ...]) -> None:
    """Removes all its components but these."""
    components: tuple[object, ...] = esper.components_for_entity(entity)
    remove(entity, *(type(component) for component in components if type(component) not in keeping))


def destroy(entity: int) -> None:
    _catch_up()
    components: tuple[object, ...] = esper.components_for_entity(entity)
    esper.delete_entity(entity, immediate=True)
    _forget(entity, map(type, components))


def _catch_up() -> None:
    """With a switch of worlds, or a change made through esper itself."""
    global _in_force
    if _systems_are_running:
        return
    receipt = esper.get_component(_Answers)
    if receipt is not _in_force.receipt:
        _, _in_force = receipt[0]
        if receipt is not _in_force.receipt:
            _in_force.kept.clear()
            _in_force.last.clear()
            _in_force.receipt = receipt


def _note_dependence(question: object, kinds: Iterable[type]) -> None:
    for kind in kinds:
        _in_force.depending_on[kind].add(question)


def _forget(entity: int, kinds: Iterable[type]) -> None:
    answers = _in_force
    for kind in kinds:
        if kind is Player:  # whose rows come first
            answers.last.clear()
        for question in answers.depending_on[kind]:
            answers.kept.pop(question, None)
            if last := answers.last.get(question):
                last.changed.add(entity)
                if len(last.changed) > MOST_MENDED:
                    del answers.last[question]
    if not _systems_are_running:
        answers.receipt = esper.get_component(_Answers)


def _answer_afresh(kinds: tuple[type, ...]) -> list[tuple[int, Any]]:
    last = _in_force.last.get(kinds)
    if last and last.changed.isdisjoint(_player_numbers()):
        _mend(last, kinds)
    else:
        last = _in_force.last[kinds] = _search(kinds)
        _note_dependence(kinds, kinds)
    _in_force.kept[kinds] = last.rows
    return last.rows


def _mend(last: _LastAnswer, kinds: tuple[type, ...]) -> None:
    """For changes to entities that are no players."""
    look_up: Callable[..., Any] = esper.try_component if len(kinds) == 1 else esper.try_components
    rows = last.rows = last.rows.copy()
    while last.changed:
        entity = last.changed.pop()
        at = bisect_left(rows, entity, last.players, key=_entity_of)
        if at < len(rows) and rows[at][0] == entity:
            del rows[at]
        if (parts := look_up(entity, *kinds)) is not None:
            rows.insert(at, (entity, parts))


def _search(kinds: tuple[type, ...]) -> _LastAnswer:
    find: Callable[..., list[tuple[int, Any]]] = esper.get_component if len(kinds) == 1 else esper.get_components
    found = dict(find(*kinds))
    players = [(entity, found.pop(entity)) for entity in _player_numbers() if entity in found]
    return _LastAnswer(players + sorted(found.items()), len(players))


@kept_until_change(Player)
def _player_numbers() -> dict[int, int]:
    """By entity, in the order of the numbers."""
    numbers = [(entity, player.number) for entity, player in esper.get_component(Player)]
    return dict(sorted(numbers, key=itemgetter(1)))
