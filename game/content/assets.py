"""Checks that a picture or a sound is whole, of a format that every machine plays, and of a sane size."""

import io
import warnings
import wave
from pathlib import Path

from game.common.reading import MEBIBYTE, over_the_limit
from game.content.mod_files import is_file, start_of

MAX_ASSET_BYTES = 8 * MEBIBYTE
MAX_PICTURE_SIDE = 1024
MAX_SOUND_SECONDS = 30
MAX_CHANNELS = 2
SAMPLE_BYTES = 2
SAMPLE_RATES = range(4000, 192_001)

_LARGE_PICTURE = f"the picture is too large; scale it down to {MAX_PICTURE_SIDE} pixels a side"
_DAMAGED_PICTURE = "this is not a whole PNG picture; export it again as PNG"
_LONG_SOUND = f"the sound is too long; cut it to {MAX_SOUND_SECONDS} seconds"
_DAMAGED_SOUND = "this is not a whole 16-bit WAV sound; export it again as 16-bit PCM WAV, mono or stereo"


def asset_fault(kind: str, path: Path) -> str:
    """What is wrong with the file, or nothing."""
    if not is_file(path):
        return "this is not a file"
    data = asset_bytes(path)
    if len(data) > MAX_ASSET_BYTES:
        return f"{over_the_limit(MAX_ASSET_BYTES)}; make it smaller"
    return _picture_fault(data) if kind == "sprites" else _sound_fault(data)


def asset_bytes(path: Path) -> bytes:
    """The whole file, or of one that is too large, enough to tell."""
    return start_of(path, MAX_ASSET_BYTES + 1)


def sound_seconds(data: bytes) -> float:
    """0 for what is no sound."""
    if _sound_fault(data):
        return 0
    with wave.open(io.BytesIO(data)) as sound:
        return sound.getnframes() / sound.getframerate()


def _picture_fault(data: bytes) -> str:
    from PIL import Image  # slow to import, and most commands open no picture

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            if max(image.size) > MAX_PICTURE_SIDE:
                return _LARGE_PICTURE
            image.convert("RGBA")  # as drawing will
    except Image.DecompressionBombError:
        return _LARGE_PICTURE
    except Exception:  # Pillow raises many kinds for a chunk that is too short
        return _DAMAGED_PICTURE
    return ""


def _sound_fault(data: bytes) -> str:
    try:
        with wave.open(io.BytesIO(data)) as sound:
            if not _has_playable_format(sound):
                return _DAMAGED_SOUND
            if sound.getnframes() > sound.getframerate() * MAX_SOUND_SECONDS:
                return _LONG_SOUND
            return "" if _is_whole(sound) else _DAMAGED_SOUND
    except (OSError, EOFError, RuntimeError, wave.Error):
        return _DAMAGED_SOUND


def _has_playable_format(sound: wave.Wave_read) -> bool:
    return (
        sound.getsampwidth() == SAMPLE_BYTES
        and sound.getnchannels() <= MAX_CHANNELS
        and sound.getnframes() > 0
        and sound.getframerate() in SAMPLE_RATES
    )


def _is_whole(sound: wave.Wave_read) -> bool:
    frames = sound.getnframes()
    return len(sound.readframes(frames)) == frames * sound.getnchannels() * SAMPLE_BYTES
