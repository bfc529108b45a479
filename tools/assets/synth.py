"""A small synthesiser: tones and filtered noise that glide and die away."""

import io
import wave
from typing import Literal

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
Samples = NDArray[np.float64]
Timbre = Literal["sine", "soft", "reed", "brass", "bell"]

# (multiple of the pitch, strength). Adding partials, rather than cutting square waves, leaves no aliasing.
PARTIALS: dict[Timbre, tuple[tuple[float, float], ...]] = {
    "sine": ((1, 1),),
    "soft": ((1, 1), (2, 0.2), (3, 0.12)),
    "reed": tuple((n, 1 / n) for n in (1, 3, 5, 7)),
    "brass": tuple((n, 1 / n) for n in range(1, 9)),
    "bell": ((1, 1), (2.76, 0.4), (5.4, 0.18)),
}


def pitch(semitones: float) -> float:
    """Hertz of the note this far above middle C."""
    return 261.63 * 2 ** (semitones / 12)


def _envelope(count: int, attack: float, decay: float) -> Samples:
    progress = np.linspace(0, 1, count)
    return np.minimum(np.arange(count) / (attack * RATE), 1) * np.exp(-decay * progress) * (1 - progress**4)


def tone(
    seconds: float, start: float, end: float = 0, timbre: Timbre = "sine", attack: float = 0.003, decay: float = 4
) -> Samples:
    """It glides from `start` to `end` hertz, or holds its pitch if `end` is 0."""
    hertz = np.geomspace(start, end or start, round(seconds * RATE))
    phase = np.cumsum(hertz) * 2 * np.pi / RATE
    partials = [np.sin(phase * n) * strength * (hertz * n < RATE / 2) for n, strength in PARTIALS[timbre]]
    return np.sum(partials, axis=0) * _envelope(len(hertz), attack, decay)


def noise(seconds: float, start: float, end: float = 0, attack: float = 0.002, decay: float = 4) -> Samples:
    """Noise in a band whose middle glides from `start` to `end` hertz (a state-variable filter)."""
    count = round(seconds * RATE)
    white = np.random.default_rng(round(start)).uniform(-1, 1, count)
    out = np.zeros(count)
    low = 0.0
    band = 0.0
    hertz = np.geomspace(start, end or start, count)
    gains = 2 * np.sin(np.pi * hertz / RATE)
    for index, gain in enumerate(gains):
        low += gain * band
        band += gain * (white[index] - low - 0.9 * band)
        out[index] = band
    return out / out.std() * 0.4 * _envelope(count, attack, decay)


def mix(*parts: Samples) -> Samples:
    length = max(map(len, parts))
    return np.sum([np.pad(part, (0, length - len(part))) for part in parts], axis=0)


def after(seconds: float, samples: Samples) -> Samples:
    return np.pad(samples, (round(seconds * RATE), 0))


def echoed(samples: Samples, gap: float = 0.09, share: float = 0.25) -> Samples:
    return mix(samples, after(gap, samples * share), after(gap * 2.1, samples * share**2))


def melody(notes: list[float], step: float, timbre: Timbre, ring: float = 0.3) -> Samples:
    """The last note rings on for `ring` seconds."""
    lengths = [step * 1.8] * (len(notes) - 1) + [ring]
    tones = []
    for index, (note, seconds) in enumerate(zip(notes, lengths, strict=True)):
        sound = tone(seconds, pitch(note), timbre=timbre, attack=0.006, decay=3)
        tones.append(after(index * step, sound))
    return mix(*tones)


def levelled(samples: Samples, peak: float, drive: float = 1.0) -> Samples:
    """`drive` squashes the peaks, for punch."""
    squashed = np.tanh(samples / np.abs(samples).max() * drive)
    return squashed / np.abs(squashed).max() * peak


def as_wav(samples: Samples) -> bytes:
    wav = io.BytesIO()
    with wave.open(wav, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())
    return wav.getvalue()
