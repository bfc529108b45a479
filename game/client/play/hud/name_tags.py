"""The names over fighters, each clear of the others."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from components.snapshot import Snapshot
from components.units import BODY_HALF, Point
from components.world.effects import EffectBook, effects_of
from game.client.play.hud.sources import ViewSource
from game.client.scene.effect_looks import look_of
from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_NAME_HEIGHT = 1.85  # tiles above the fighter
_SIZE = 14
_LINE = 16
_WIDEST = 160
_SPACE = 6  # between two names side by side
_PLATE_MARGIN = 6
_MOST_LIFT = 3 * _LINE  # any further from its fighter, a name would mislead
_SINK_SPEED = 120  # units a second


class NameTag(NamedTuple):
    name: str
    role: str
    colour: style.Rgba
    box: Rect


def over_head(view: ViewSource, snapshot: Snapshot, effects: EffectBook, player: int, place: Point) -> Point:
    """Where on the screen a mark is clear of the fighter who is drawn at `place`."""
    x, y = place
    ends_at = effects_of(snapshot.things, player)
    size = look_of(ends_at, snapshot.tick, effects).size if ends_at else 1
    return view.to_ui(x, y + (_NAME_HEIGHT + BODY_HALF) * size - BODY_HALF)


def lift_to_clear(box: Rect, taken: Sequence[Rect], least: float = 0.0) -> float:
    """How far up it must go, from `least` on, to touch none of them."""
    x, y, w, h = box
    in_its_column = [(top, top + height) for left, top, width, height in taken if left < x + w and x < left + width]
    lift = least
    for top, bottom in sorted(in_its_column, reverse=True):
        if y - lift < bottom and top < y - lift + h:
            lift = y + h - top
    return lift


class NameTags:
    """A name leaps up out of another's way, and sinks back slowly. In a thick crowd some are left out."""

    def __init__(self) -> None:
        self._lifts: dict[int, float] = {}

    def draw(self, ui: Ui, tags: Mapping[int, NameTag], watched: int | None, taken: list[Rect]) -> None:
        """The watched fighter's is on a plate, and is placed first. Adds the room that they take to `taken`."""
        boxes = {player: tags[player].box for player in sorted(tags, key=lambda player: player != watched)}
        if watched in boxes:
            boxes[watched] = boxes[watched].inset(-_PLATE_MARGIN, -3)
        for player, box in self.arrange(boxes, taken, ui.dt).items():
            name, role, colour, _ = tags[player]
            y = box.cy + (_LINE / 2 if role else 0)
            if player == watched:
                ui.rect(box, style.INK, 7)
                ui.rect(box, style.TEXT, 7, border=2)
            ui.text(name, box.cx, y, _SIZE, colour, "centre", outline=True, width=_WIDEST)
            if role:
                ui.text(role, box.cx, y - _LINE, _SIZE, style.ACCENT, "centre", outline=True)

    def arrange(self, boxes: Mapping[int, Rect], taken: list[Rect], dt: float) -> dict[int, Rect]:
        lifts = {}
        placed = {}
        for player, box in boxes.items():
            lift = lift_to_clear(box, taken)
            if (sinking := self._lifts.get(player, 0) - _SINK_SPEED * dt) > lift:
                lift = sinking if lift_to_clear(box, taken, sinking) == sinking else lift
            if lift <= _MOST_LIFT:
                lifts[player] = lift
                placed[player] = box.moved(0, -lift) if lift else box
                taken.append(placed[player])
        self._lifts = lifts
        return placed


def tags_in_view(
    view: ViewSource, snapshot: Snapshot, own: int | None, roles: Mapping[int, str], effects: EffectBook
) -> dict[int, NameTag]:
    """Each where it would be with no others about."""
    left, bottom, right, top = view.camera.bounds(1)
    tags = {}
    for number, fighter in snapshot.fighters.items():
        if number == own or not (left < fighter.motion.x < right and bottom < fighter.motion.y < top):
            continue
        player = snapshot.players.get(number)
        place = view.position(number)
        if player and place:
            x, y = over_head(view, snapshot, effects, number, place)
            role = roles.get(number, "")
            width = min(max(measure(player.name, _SIZE), measure(role, _SIZE)), _WIDEST) + _SPACE
            height = 2 * _LINE if role else _LINE
            box = Rect(x - width / 2, y + _LINE / 2 - height, width, height)
            tags[number] = NameTag(player.name, role, style.TEAM[player.team], box)
    return tags
