"""Draws, moves, orders, names and erases the boxes of a map's zones."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from components.errors import UserError
from components.specs.zone import MAX_AREAS, ZoneSpec
from components.specs.zone_marks import LONGEST_ZONE_NAME, MAX_MARKED_ZONES
from components.units import TEAMS
from game.content.spelling import as_key
from game.editor.draft import Draft
from game.editor.history import History
from game.editor.shapes import Box, Cell
from game.editor.zone_boxes import MarkedBox, mark_of

_OTHER_TEAM: dict[str, str] = dict(zip(TEAMS, reversed(TEAMS), strict=True))


class ZoneTool:
    """It works on one zone at a time, and keeps the box that it last touched in hand."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.specs: Mapping[str, ZoneSpec] = {}  # the zones that modes ask for
        self.zone = ""
        self._index = 0

    @property
    def names(self) -> list[str]:
        return list(filter(None, dict.fromkeys([*self.specs, *self.history.shown.zones, self.zone])))

    @property
    def in_hand(self) -> MarkedBox | None:
        boxes = self.history.shown.zone_boxes
        return next((found for found in boxes if (found.zone, found.number) == (self.zone, self._index + 1)), None)

    def offer(self, specs: Mapping[str, ZoneSpec]) -> None:
        self.specs = specs
        self.zone = self.zone or next(iter([*self.history.shown.zones, *specs]), "")

    def choose(self, name: str) -> None:
        self.zone = _zone_name(name)
        self._index = 0

    def press(self, cell: Cell, erase: bool, mirrored: bool) -> Callable[[Cell], None] | None:
        """Gives what a drag from there does: it draws a box, moves one, or pulls its corner."""
        found = self._box_at(cell, of_any_zone=erase)
        if erase:
            if found:
                self.history.settle(_changed(self.history.settled, found.zone, found.box, None, mirrored))
            return None
        if not self.zone:
            raise UserError("there is no zone to draw yet; give one a name with New")
        old = found.box if found else None
        self._index = found.number - 1 if found else len(self.history.settled.zones.get(self.zone, ()))

        def drag(at: Cell) -> None:
            draft = self.history.settled
            new = _dragged(old, cell, at, draft.box) if old else self._drawn(cell, at).within(draft.box)
            self.history.show(draft if new in (old, None) else _changed(draft, self.zone, old, new, mirrored))

        drag(cell)  # a box that is one too many is refused now, and not at every step of the drag
        return drag

    def footprint(self, cell: Cell) -> Box:
        """The box that a click would take hold of, or make."""
        found = self._box_at(cell, of_any_zone=False)
        return found.box if found else self._drawn(cell, cell)

    def reorder(self, step: int) -> None:
        """Moves the box in hand so many places later in its zone."""
        if not self.in_hand:
            return
        draft = self.history.shown
        marks = list(draft.zones[self.zone])
        mark = marks.pop(self._index)
        self._index = min(max(self._index + step, 0), len(marks))
        marks.insert(self._index, mark)
        self.history.settle(draft.with_zone(self.zone, marks))

    def rename(self, name: str) -> None:
        name = _zone_name(name)
        draft = self.history.shown
        if name != self.zone and name in draft.zones:
            raise UserError(f"the map already has a zone named {name}; choose another name")
        zones = {name if known == self.zone else known: marks for known, marks in draft.zones.items()}
        self.history.settle(replace(draft, zones=zones))
        self.zone = name

    def clear(self) -> None:
        self.history.settle(self.history.shown.with_zone(self.zone, ()))

    def erase_in_hand(self) -> None:
        if found := self.in_hand:
            self.history.settle(_changed(self.history.shown, found.zone, found.box, None, mirrored=False))

    def _box_at(self, cell: Cell, of_any_zone: bool) -> MarkedBox | None:
        """The smallest, and first of all one of the zone that is chosen."""
        found = [found for found in self.history.settled.zone_boxes if found.box.holds(cell)]
        own = [box for box in found if box.zone == self.zone]
        choices = own or (found if of_any_zone else [])
        return min(choices, key=lambda found: found.box.width * found.box.height, default=None)

    def _drawn(self, start: Cell, end: Cell) -> Box:
        """A click stands a box of the usual size on its cell."""
        if start != end:
            return Box.between(start, end)
        spec = self.specs.get(self.zone) or ZoneSpec()
        height = round(spec.height)
        return Box.centred(start, round(spec.width), height).moved(0, height // 2)


def _zone_name(typed: str) -> str:
    name = as_key(typed)
    if not (name.replace("_", "").isalnum() and len(name) <= LONGEST_ZONE_NAME):
        raise UserError(f"a zone's name is 1 to {LONGEST_ZONE_NAME} letters or digits, such as hill")
    return name


def _dragged(box: Box, start: Cell, end: Cell, whole: Box) -> Box | None:
    start_x, start_y = start
    far_x = {box.left: box.right - 1, box.right - 1: box.left}.get(start_x)
    far_y = {box.bottom: box.top - 1, box.top - 1: box.bottom}.get(start_y)
    if far_x is not None and far_y is not None:
        return Box.between((far_x, far_y), end).within(whole)
    end_x, end_y = end
    dx = min(max(end_x - start_x, -box.left), whole.right - box.right)
    dy = min(max(end_y - start_y, -box.bottom), whole.top - box.top)
    return box.moved(dx, dy)


def _changed(draft: Draft, zone: str, old: Box | None, new: Box | None, mirrored: bool) -> Draft:
    """With one box made, replaced or erased. Mirrored, its image follows, unless it would lie over the box itself."""
    if not mirrored:
        return _replaced(draft, zone, old, new)
    twin = "_".join(_OTHER_TEAM.get(word, word) for word in zone.split("_"))
    old_image = old and old.mirrored(draft.box.width)
    new_image = new and new.mirrored(draft.box.width)
    if new and new_image and not old and twin == zone and new.within(new_image):
        across_the_middle = new._replace(left=min(new.left, new_image.left), right=max(new.right, new_image.right))
        return _replaced(draft, zone, None, across_the_middle)
    has_image = (twin, old_image) != (zone, old) and _number_of(draft, twin, old_image)
    draft = _replaced(draft, zone, old, new)
    return _replaced(draft, twin, old_image, new_image) if has_image or not old else draft


def _number_of(draft: Draft, zone: str, box: Box | None) -> int:
    """Or 0, if the zone has no such box."""
    return next((found.number for found in draft.zone_boxes if (found.zone, found.box) == (zone, box)), 0)


def _replaced(draft: Draft, zone: str, old: Box | None, new: Box | None) -> Draft:
    marks = list(draft.zones.get(zone, ()))
    number = _number_of(draft, zone, old) or len(marks) + 1
    marks[number - 1 : number] = [mark_of(new)] if new else []
    if len(marks) > MAX_AREAS:
        raise UserError(f"a zone can have {MAX_AREAS} boxes; erase one first")
    draft = draft.with_zone(zone, marks)
    if len(draft.zones) > MAX_MARKED_ZONES:
        raise UserError(f"a map can mark {MAX_MARKED_ZONES} zones; clear one first")
    return draft
