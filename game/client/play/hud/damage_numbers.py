"""The harm that a player deals, in figures that rise from where it landed."""

import math
from typing import NamedTuple

from components.events import Died, Hurt, ThingHurt
from components.units import Point
from game.client.play.hud.sources import ViewSource
from game.client.ui import style
from game.client.ui.toolkit import Ui

SIZE = 20
KILL_SIZE = 26
_SECONDS = 0.9  # for which one shows, and further hits on its target add to it
_FADE_SECONDS = 0.25
_FADE_STEPS = 4  # each colour of a text is set afresh
_BESIDE = 1.5  # tiles from the target, clear of its name
_RISE = 26
_ROOM = 30  # from the end of the crosshair's arm, for the mark of a hit and half a number


class DamageNumber(NamedTuple):
    total: int
    place: Point
    at: float
    killed: bool = False


def _kept_from(place: Point, middle: Point, radius: float) -> Point:
    if math.dist(place, middle) >= radius:
        return place
    x, y = place
    middle_x, middle_y = middle
    angle = math.atan2(y - middle_y, x - middle_x)
    return middle_x + radius * math.cos(angle), middle_y + radius * math.sin(angle)


class DamageNumbers:
    """One for each target, so that pellets and bursts read as a sum."""

    def __init__(self) -> None:
        self._numbers: dict[int, DamageNumber] = {}  # players and things share one run of numbers

    def add(self, hit: Hurt | ThingHurt, now: float) -> None:
        target = hit.player if isinstance(hit, Hurt) else hit.thing
        if target == hit.by:
            return
        earlier = self._numbers.get(target)
        so_far = earlier.total if earlier and not earlier.killed and now - earlier.at < _SECONDS else 0
        far_side = 1 if hit.dx >= 0 else -1  # out of the line of fire
        self._numbers[target] = DamageNumber(so_far + hit.damage, (hit.x + far_side * _BESIDE, hit.y + 0.6), now)

    def note_kill(self, died: Died, now: float) -> None:
        number = self._numbers.get(died.player)
        if number and number.at == now:
            self._numbers[died.player] = number._replace(killed=True)

    def draw(self, ui: Ui, view: ViewSource, crosshair_reach: float | None, now: float) -> None:
        """One who leads a target aims just where its number is, so that gives way to the crosshair, if there is one."""
        for target, number in list(self._numbers.items()):
            age = now - number.at
            if age >= _SECONDS:
                del self._numbers[target]
                continue
            x, y = view.to_ui(*number.place)
            y -= _RISE * (1 - (1 - age / _SECONDS) ** 3)
            if crosshair_reach is not None:
                x, y = _kept_from((x, y), ui.pointer, crosshair_reach + _ROOM)
            opacity = round(min((_SECONDS - age) / _FADE_SECONDS, 1) * _FADE_STEPS) / _FADE_STEPS
            size, colour = (KILL_SIZE, style.BAD) if number.killed else (SIZE, style.ACCENT)
            ui.text(str(number.total), x, y, size, style.faded(colour, opacity), "centre", "display", outline=True)
