"""Dead fighters' crests and boots, thrown in the air."""

from collections import deque
from math import sin
from typing import NamedTuple

from game.client.scene.colours import Tint
from game.client.scene.fighter_sprites import FIGHTER_SIZE
from game.client.scene.frame_rows import FrameRows, sprite_row

MOST_PARTS = 48
FLIGHT_TIME = 0.9
SHRINK_TIME = 0.2
GRAVITY = 38


class ThrownPart(NamedTuple):
    thrown_at: float
    x: float
    y: float
    vx: float
    vy: float
    colour: Tint
    picture: bytes


class Remains:
    def __init__(self) -> None:
        self._parts: deque[ThrownPart] = deque(maxlen=MOST_PARTS)

    def throw(self, parts: list[tuple[bytes, Tint]], x: float, y: float, now: float) -> None:
        for index, (picture, colour) in enumerate(parts):
            vx = 6 * sin(x * 7 + index * 2.1)
            vy = 15 - 3 * index
            self._parts.append(ThrownPart(now, x, y, vx, vy, colour, picture))

    def draw(self, out: FrameRows, now: float) -> None:
        while self._parts and now - self._parts[0].thrown_at >= FLIGHT_TIME:
            self._parts.popleft()
        for part in self._parts:
            age = now - part.thrown_at
            x = part.x + part.vx * age
            y = part.y + (part.vy - GRAVITY / 2 * age) * age
            spin = -part.vx * age * 2
            size = FIGHTER_SIZE * min((FLIGHT_TIME - age) / SHRINK_TIME, 1)
            out.sprites.append(sprite_row(x, y, spin, size, size, *part.colour, 1, part.picture))
