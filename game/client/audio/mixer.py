"""Mixes the sounds of one moment into one stereo clip. Panning is done here, because PulseAudio ignores it."""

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
from game.content import Content

RATE = 32_000
EARSHOT = VIEW_WIDTH * 0.9
NEAR = 5.0  # tiles within which a sound is at full strength
WIDEST_PAN = 0.8
PITCHES = (1.0, 0.95, 1.04)  # taken in turn, so that rapid fire does not drone

Samples = NDArray[np.float32]


class Note(NamedTuple):
    sound: str
    spare: str
    left: float
    right: float
    varied: bool


def ears(listener: Point, source: Point) -> tuple[float, float]:
    """How strongly the left and right ears hear something."""
    strength = min(max((EARSHOT - math.dist(listener, source)) / (EARSHOT - NEAR), 0), 1) ** 1.6
    pan = min(max((source[0] - listener[0]) / (VIEW_WIDTH / 2), -1), 1) * WIDEST_PAN
    return strength * min(1 - pan, 1), strength * min(1 + pan, 1)


def _read(path: Path, pitch: float) -> Samples:
    with wave.open(str(path)) as file:
        rate = file.getframerate()
        channels = file.getnchannels()
        frames = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    mono = frames.reshape(-1, channels).mean(axis=1) / 32768
    return np.interp(np.arange(0, len(mono), pitch * rate / RATE), np.arange(len(mono)), mono).astype(np.float32)


class Mixer:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._clips: dict[tuple[str, float], Samples | None] = {}
        self._pitches = itertools.cycle(PITCHES)

    def _clip(self, name: str, pitch: float) -> Samples | None:
        if (name, pitch) not in self._clips:
            try:
                self._clips[name, pitch] = _read(self._content.asset("sounds", name), pitch)
            except (UserError, OSError, EOFError, ValueError, wave.Error):
                self._clips[name, pitch] = None
        return self._clips[name, pitch]

    def mix(self, notes: Sequence[Note]) -> NDArray[np.int16]:
        """Frames of left and right. A crowd of sounds is squashed softly rather than clipped."""
        parts = []
        for note in notes:
            pitch = next(self._pitches) if note.varied else 1.0
            clip = self._clip(note.sound, pitch)
            if clip is None and note.spare:
                clip = self._clip(note.spare, pitch)
            if clip is not None:
                parts.append((clip, note))
        total = np.zeros((2, max((len(clip) for clip, _ in parts), default=0)), np.float32)
        for clip, note in parts:
            total[0, : len(clip)] += clip * note.left
            total[1, : len(clip)] += clip * note.right
        return np.ascontiguousarray((np.tanh(total) * 32767).T, np.int16)
