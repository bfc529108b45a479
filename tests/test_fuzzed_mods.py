"""Damaged zips and downloads are put to use, or refused in words, and never take much memory."""

import io
import tracemalloc
import zlib
from contextlib import suppress

import msgspec
import pytest
from PIL import Image

from components.errors import UserError
from game.content.assets import asset_fault
from game.content.installing import examine
from game.content.kinds import KINDS
from game.content.library import Library
from game.content.looks import Looks
from game.content.manifest import manifest_of
from game.content.mod_checks import loading_problems
from game.content.mods import sources_in
from game.net import messages
from game.net.looks_download import BadLooks, LooksDownload
from game.net.messages import LooksOffer, LooksPiece
from game.replay.stored_looks import decode_looks, encode_looks
from tests.rigs.fuzzing import damaged, dice_for, mutated, rounds
from tests.rigs.zips import CASTLE, as_bytes, picture, within, write_zip, zipped

pytestmark = pytest.mark.fuzz

MEMORY_CAP = 48 << 20  # of Python's own allocations, which hold whatever is unpacked or received
MOD = within("castle", CASTLE | {"mod.yaml": "name: Castle\nversion: 1.2\nneeds: [moat >= 1]"})
LOOKS = Looks({name: as_bytes(data) for name, data in CASTLE.items() if not name.startswith(("maps", "weapons"))})
CHUNKS = b"IHDR PLTE IDAT tRNS iCCP zTXt iTXt tEXt gAMA cHRM sRGB pHYs eXIf acTL fcTL fdAT".split()
HUGE = (b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f", b"\0\0\0\0", b"\0\0\0\3", b"\0\0\4\0")


@pytest.fixture(autouse=True)
def _memory_cap(content):
    content.with_looks(LOOKS).theme("gloom")  # so that imports are not counted
    tracemalloc.start()
    yield
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < MEMORY_CAP


def lying(data, dice):
    """With a size, an offset or a count overwritten, and all else in its place."""
    at = dice.randrange(len(data) - 4)
    return data[:at] + dice.choice(HUGE) + data[at + 4 :]


def spoilt(data, dice):
    return dice.choice([damaged, lying])(data, dice)


def sound_files(library, sources):
    count = 0
    for source in sources:
        with suppress(UserError):
            library.build(source)
            count += 1
    return count


def test_a_zip(tmp_path, content):
    dice = dice_for("zip")
    whole = zipped(MOD)
    counts = set()
    for number in rounds(60):
        mod = write_zip(tmp_path / f"{number}.zip", spoilt(whole, dice))
        with suppress(UserError):
            examine(mod, content.library)
        manifest_of(mod)
        loading_problems([mod])
        sources = [source for kind in ("sprites", "sounds") for source in sources_in(mod, KINDS[kind])]
        counts.add(sound_files(Library([*content.library.folders, mod], quiet=True), sources))
        mod.unlink()
    assert counts >= {0, 3, 4}


@pytest.mark.parametrize("name", ["sprites/maul.png", "sounds/clang.wav"])
def test_a_picture_or_a_sound(tmp_path, name):
    dice = dice_for(name)
    kind, _ = name.split("/")
    faults = set()
    for _ in rounds(150):
        (tmp_path / "it").write_bytes(spoilt(CASTLE[name][:60], dice) + CASTLE[name][60:])
        faults.add(asset_fault(kind, tmp_path / "it"))
    assert any("not a whole" in fault for fault in faults)


def with_odd_chunks(png, dice):
    """Their checksums are right, so the decoder reads them."""
    for _ in range(dice.randint(1, 3)):
        length = dice.choice([0, 1, 2, 4, 6, 8, 9, 13, 26, 300])
        body = dice.choice(CHUNKS) + dice.choice([dice.randbytes(length), bytes(length), b"k\0"[:length]])
        chunk = (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)
        at = dice.choice([png.index(b"IDAT"), png.rindex(b"IEND")]) - 4
        png = png[:at] + chunk + png[at:]
    return png


@pytest.mark.filterwarnings("ignore:Invalid APNG")
def test_a_picture_that_passes_can_be_drawn(content):
    dice = dice_for("chunks")
    outcomes = set()
    for _ in rounds(100):
        png = with_odd_chunks(picture(0, mode=dice.choice(["1", "L", "P", "I;16", "RGB", "RGBA"])), dice)
        shown = content.with_looks(Looks({"sprites/it.png": png}))
        passes = sound_files(shown.library, shown.looks_laid_over) == 1
        if passes:
            Image.open(io.BytesIO(png)).convert("RGBA")
        outcomes.add(passes)
    assert outcomes == {True, False}


def test_an_offer_and_its_pieces(content):
    dice = dice_for("offer")
    offer = msgspec.to_builtins(LooksOffer(1, LOOKS.listing))
    offer["files"] = [list(file) for file in offer["files"]]
    piece = messages.encode(LooksPiece(1, b"".join(LOOKS.files.values())))
    outcomes = set()
    for _ in rounds(300):
        said = [msgspec.msgpack.encode(offer), piece]
        match dice.randrange(3):
            case 0:
                said[0] = msgspec.msgpack.encode(mutated(offer, dice))
            case which:
                said[which - 1] = spoilt(said[which - 1], dice)
        try:
            first, second = map(messages.from_server, said)
            download = LooksDownload(first)
            download.want_all_but({})
            download.take(second)
        except (*messages.MALFORMED, BadLooks) as error:
            outcomes.add(isinstance(error, BadLooks))
        else:
            assert set(download.files.values()) <= set(LOOKS.files.values())
            content.with_looks(Looks(download.files))
    assert outcomes == {True, False}


def test_the_files_of_a_download(content):
    dice = dice_for("download")
    counts = set()
    for _ in rounds(15):
        name = dice.choice(list(LOOKS.files))
        shown = content.with_looks(Looks({**LOOKS.files, name: spoilt(LOOKS.files[name], dice)}))
        counts.add(sound_files(shown.library, shown.looks_laid_over))
    assert min(counts) < len(LOOKS.files)


def test_a_replays_looks(content):
    dice = dice_for("replay")
    record = encode_looks(LOOKS)
    for _ in rounds(150):
        with suppress(*messages.MALFORMED):
            looks = decode_looks(spoilt(record, dice), content)
            assert set(looks.files.values()) <= set(LOOKS.files.values())
            content.with_looks(looks)
