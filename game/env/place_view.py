"""Lists the zones, the marked fighters and the rules' own things, as each living agent sees them."""

import math

from game.env.view import NO_SIDE, Table, Vector
from systems.kernel import Record, in_place_kernel, inner, large_inner
from systems.movement.records import Records
from systems.sight import SCREEN, in_view

MARKS = 7
THINGS = 6
BEARING_COLUMNS = 4
BOX_COLUMNS = BEARING_COLUMNS + 7
MARK_COLUMNS = BEARING_COLUMNS + 3
THING_COLUMNS = BEARING_COLUMNS + 3

# A row of a shortlist has a rank, a bearing and details. Rows are in order by all of them, so the nearest is first.
RANK = 0
BEARING = 1
DETAILS = BEARING + BEARING_COLUMNS
SHORTLIST_SHAPE = MARKS + 1, BEARING + BOX_COLUMNS


@inner
def squashed(figure: float, half_at: float) -> float:
    """Any figure, from -1 to 1."""
    return figure / (abs(figure) + half_at)


@inner
def _whose(side: int, seat: Record) -> int:
    """1 for the agent's side, -1 for an enemy's, and 0 for no one's."""
    if side == NO_SIDE:
        return 0
    return 1 if side == seat.side else -1


@inner
def _begin_row(row: Table, rank: float, dx: float, dy: float) -> None:
    distance = math.hypot(dx, dy)
    row[RANK] = rank
    row[BEARING] = 1  # present
    row[BEARING + 1] = squashed(distance, SCREEN.half_width)
    row[BEARING + 2] = dx / (distance or 1.0)
    row[BEARING + 3] = dy / (distance or 1.0)


@inner
def _comes_before(row: Table, other: Table, columns: int) -> bool:
    for column in range(BEARING + columns):
        if row[column] != other[column]:
            return row[column] < other[column]
    return False


@large_inner
def _sort_in(shortlist: Table, count: int, slots: int, columns: int) -> int:
    """Moves the row after the first `count` to its place among them. Returns how many are listed now."""
    at = count
    while at and _comes_before(shortlist[at], shortlist[at - 1], columns):
        for column in range(BEARING + columns):
            shortlist[at, column], shortlist[at - 1, column] = shortlist[at - 1, column], shortlist[at, column]
        at -= 1
    return min(count + 1, slots)


@large_inner
def _copy_out(vector: Vector, at: int, shortlist: Table, count: int, columns: int) -> None:
    for row in range(count):
        for column in range(columns):
            vector[at + row * columns + column] = min(1.0, max(-1.0, shortlist[row, BEARING + column]))


@inner
def _list_boxes(shortlist: Table, me: Record, seat: Record, zone: Record, boxes: Records) -> int:
    """Checkpoints are in their order, from the agent's next. Each of these returns how many it has listed."""
    count = 0
    for index in range(len(boxes)):
        box: Record = boxes[index]
        if box.zone != zone.number or (zone.in_order and box.place < seat.checkpoint):
            continue
        row = shortlist[count]
        _begin_row(row, float(box.place * zone.in_order), box.x - me.x, box.y - me.y)
        row[DETAILS] = squashed(box.half_width, SCREEN.half_width)
        row[DETAILS + 1] = squashed(box.half_height, SCREEN.half_width)
        row[DETAILS + 2] = abs(me.x - box.x) <= box.half_width and abs(me.y - box.y) <= box.half_height
        row[DETAILS + 3] = _whose(box.holder, seat)
        row[DETAILS + 4] = box.contested
        row[DETAILS + 5] = _whose(box.owner, seat)
        row[DETAILS + 6] = box.wait
        count = _sort_in(shortlist, count, zone.slots, BOX_COLUMNS)
    return count


@inner
def _list_marks(shortlist: Table, me: Record, seat: Record, player: int, marks: Records) -> int:
    """Enemies first, since they are whom one seeks or flees."""
    count = 0
    for index in range(len(marks)):
        mark: Record = marks[index]
        if mark.player == player:
            continue
        row = shortlist[count]
        _begin_row(row, float(_whose(mark.side, seat)), mark.x - me.x, mark.y - me.y)
        row[DETAILS] = mark.side != seat.side
        row[DETAILS + 1] = mark.health
        row[DETAILS + 2] = mark.role
        count = _sort_in(shortlist, count, MARKS, MARK_COLUMNS)
    return count


@inner
def _list_things(shortlist: Table, me: Record, seat: Record, player: int, things: Records) -> int:
    count = 0
    for index in range(len(things)):
        thing: Record = things[index]
        if not (thing.portable or in_view(SCREEN, thing.x - me.x, thing.y - me.y)):
            continue
        row = shortlist[count]
        _begin_row(row, 0.0, thing.x - me.x, thing.y - me.y)
        row[DETAILS] = thing.code
        row[DETAILS + 1] = _whose(thing.side, seat)
        row[DETAILS + 2] = thing.carrier == player
        count = _sort_in(shortlist, count, THINGS, THING_COLUMNS)
    return count


@in_place_kernel
def write_places(
    shortlist: Table,
    seats: Records,
    zones: Records,
    has_marks: bool,
    fighters: Records,
    boxes: Records,
    marks: Records,
    things: Records,
    vectors: Vector,
    start: int,
) -> None:
    """Into each living player's row of `vectors`, from `start` on."""
    for player in range(len(vectors)):
        me: Record = fighters[player]
        if not me.alive:
            continue
        seat: Record = seats[player]
        vector = vectors[player]
        at = start
        for number in range(len(zones)):
            _copy_out(vector, at, shortlist, _list_boxes(shortlist, me, seat, zones[number], boxes), BOX_COLUMNS)
            at += zones[number].slots * BOX_COLUMNS
        if has_marks:
            _copy_out(vector, at, shortlist, _list_marks(shortlist, me, seat, player, marks), MARK_COLUMNS)
            at += MARKS * MARK_COLUMNS
        _copy_out(vector, at, shortlist, _list_things(shortlist, me, seat, player, things), THING_COLUMNS)
