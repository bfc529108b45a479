"""Zips as various tools write them, and small pictures and sounds to put in mods."""

import io
import random
import wave
import zipfile

from PIL import Image

ROOM = "tiles: |\n  R.S.B\n  #####\n"


def picture(colour="red", side=8, mode="RGBA"):
    file = io.BytesIO()
    Image.new(mode, (side, side), colour).save(file, "PNG")
    return file.getvalue()


def noisy_picture(side, seed=0):
    """Of about three bytes a pixel."""
    file = io.BytesIO()
    Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side * side)).save(file, "PNG")
    return file.getvalue()


def sound(seconds=0.05, rate=4000):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(b"\x00\x10" * round(seconds * rate))
    return file.getvalue()


CASTLE = {
    "maps/keep.yaml": f"theme: gloom\nweapons: [maul]\nlegend: {{L: sconce}}\n{ROOM.replace('R.S', 'RLS')}",
    "themes/gloom.yaml": "extends: frost\ntiles: {solid: brick}\nsky: {stars: 77}\n",
    "decorations/sconce.yaml": "sprite: flame\n",
    "weapons/maul.yaml": "extends: hammer\ndamage: 61\nsprite: maul\nsound: clang\n",
    "sprites/maul.png": picture("orange"),
    "sprites/brick.png": picture("brown"),
    "sprites/flame.png": picture("yellow"),
    "sounds/clang.wav": sound(),
}


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` are by name, or by ZipInfo."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            archive.writestr(name if isinstance(name, zipfile.ZipInfo) else zipfile.ZipInfo(name), data, method)
    return file.getvalue()


def write_zip(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(files if isinstance(files, bytes) else zipped(files))
    return path


def write_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(data))
    return folder


def within(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def with_raw_name(files, name, raw):
    """A zip in which one name is these bytes, with no flag to say what they mean."""
    stand_in = "X" * len(raw)
    return zipped({stand_in if key == name else key: data for key, data in files.items()}).replace(
        stand_in.encode(), raw
    )
