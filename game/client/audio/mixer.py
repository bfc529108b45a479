"""Mixes the sounds of one moment into one stereo clip."""

import io
import itertools
import math
import wave
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.errors import UserError
from components.units import VIEW_WIDTH, Point
from game.client.audio.stream import RATE, Frames
from game.content import Content
from game.content.assets import asset_bytes

EARSHOT = VIEW_WIDTH * 0.9
NEAR = 5.0  # tiles within which a sound is at full strength
WIDEST_PAN = 0.8
PITCHES = (1.0, 0.95, 1.04)  # taken in turn, so that rapid fire does not drone

Samples = NDArray[np.float32]


class Note(NamedTuple):
    """A sound, and how loud it is in each ear."""

    sound: str
    spare: str
    left: float
    right: float
    in_world: bool  # else it is news, or a menu's, and always at one pitch

    @property
    def loudness(self) -> float:
        return self.left + self.right


def ears(listener: Point, source: Point) -> tuple[float, float]:
    """How strongly the left and right ears hear something."""
    listener_x, _ = listener
    source_x, _ = source
    nearness = (EARSHOT - math.dist(listener, source)) / (EARSHOT - NEAR)
    strength = min(max(nearness, 0), 1) ** 1.6
    across_view = (source_x - listener_x) / (VIEW_WIDTH / 2)
    pan = min(max(across_view, -1), 1) * WIDEST_PAN
    return strength * min(1 - pan, 1), strength * min(1 + pan, 1)


def _read(path: Path, pitch: float) -> Samples:
    with wave.open(io.BytesIO(asset_bytes(path))) as file:
        rate = file.getframerate()
        channels = file.getnchannels()
        frames = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    mono = frames.reshape(-1, channels).mean(axis=1) / 32768
    resampled_at = np.arange(0, len(mono), pitch * rate / RATE)
    return np.interp(resampled_at, np.arange(len(mono)), mono).astype(np.float32)


class Mixer:
    def __init__(self, content: Content) -> None:
        self.content = content
        self._clips: dict[tuple[str, float], Samples | None] = {}
        self._pitches = itertools.cycle(PITCHES)

    def _clip(self, name: str, pitch: float) -> Samples | None:
        if (name, pitch) not in self._clips:
            try:
                self._clips[name, pitch] = _read(self.content.asset("sounds", name), pitch)
            except (UserError, OSError, EOFError, ValueError, wave.Error):
                self._clips[name, pitch] = None
        return self._clips[name, pitch]

    def mix(self, notes: Sequence[Note]) -> Frames:
        parts = []
        for note in notes:
            pitch = next(self._pitches) if note.in_world else 1.0
            clip = self._clip(note.sound, pitch)
            if clip is None and note.spare:
                clip = self._clip(note.spare, pitch)
            if clip is not None:
                parts.append((clip, note))
        length = max((len(clip) for clip, _ in parts), default=0)
        total = np.zeros((length, 2), np.float32)
        left, right = total.T
        for clip, note in parts:
            left[: len(clip)] += clip * note.left
            right[: len(clip)] += clip * note.right
        return total
