"""Checks that a picture or a sound is whole, of a format that every machine plays, and of a sane size."""

import warnings
import wave
from pathlib import Path

MAX_ASSET_BYTES = 8 << 20
MAX_PICTURE_SIDE = 1024
MAX_SOUND_SECONDS = 30


def picture_fault(path: Path) -> str:
    from PIL import Image

    too_large = f"the picture is too large; scale it down to {MAX_PICTURE_SIDE} pixels a side"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=["PNG"]) as image:
            if max(image.size) > MAX_PICTURE_SIDE:
                return too_large
            image.load()
    except Image.DecompressionBombError:
        return too_large
    except (OSError, SyntaxError, ValueError):
        return "this is not a whole PNG picture; export it again as PNG"
    return ""


def sound_fault(path: Path) -> str:
    damaged = "this is not a whole 16-bit WAV sound; export it again as 16-bit PCM WAV, mono or stereo"
    try:
        with wave.open(str(path)) as sound:
            channels, width, rate, frames = sound.getparams()[:4]
            if width != 2 or channels > 2 or not frames or not 4000 <= rate <= 192_000:
                return damaged
            if frames > rate * MAX_SOUND_SECONDS:
                return f"the sound is too long; cut it to {MAX_SOUND_SECONDS} seconds"
            return "" if len(sound.readframes(frames)) == frames * channels * width else damaged
    except (OSError, EOFError, RuntimeError, wave.Error):
        return damaged


def asset_fault(kind: str, path: Path) -> str:
    if not path.is_file():
        return "this is not a file"
    if path.stat().st_size > MAX_ASSET_BYTES:
        return f"the file is over the limit of {MAX_ASSET_BYTES >> 20} MiB; make it smaller"
    return picture_fault(path) if kind == "sprites" else sound_fault(path)
