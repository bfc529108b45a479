"""A zip or a lone map is a mod, whichever tool wrote it, and a hostile one is refused before it costs anything."""

import stat
import struct
import sys
import tracemalloc
import unicodedata
import zipfile

import pytest

from components.errors import UserError
from game.content import ContentError, load_content, reloading
from game.content.assets import asset_bytes
from game.content.checker import Checker
from game.content.mods import mods_folder, personal_mod, switch_mod
from game.content.provenance import mods_used
from game.content.reloading import Reloader
from game.content.zipped_mod import MAX_ENTRIES, MAX_UNPACKED
from game.editor.document import Document
from tests.rigs.zips import CASTLE, ROOM, with_raw_name, within, write_folder, write_zip, zipped

pytestmark = pytest.mark.usefixtures("_no_search_for_breakage")

FINDER = {
    "__MACOSX/castle/maps/._keep.yaml": b"\0\5\x16\7",
    "castle/.DS_Store": b"\0",
    "castle/": "",
    "castle/maps/": "",
}
WRITERS = {
    "bare": CASTLE,
    "wrapped": within("castle", CASTLE),
    "wrapped twice, beside a note": within("castle-main/castle", CASTLE) | {"README.txt": "Enjoy"},
    "wrapped in a kind's name": within("maps", CASTLE | {"mod.yaml": "name: Maps"}),
    "Finder": within("castle", CASTLE) | FINDER,
    "Explorer": within("Castle", CASTLE | {"sprites/Thumbs.db": b"\xd0\xcf", "desktop.ini": "[x]"}),
    "PowerShell": {name.replace("/", "\\"): data for name, data in within("castle", CASTLE).items()},
    "tar": within(".", CASTLE) | {"./": ""},
    "in capitals": {name.upper(): data for name, data in CASTLE.items()},
}
DIRECTORY_ENTRY = b"PK\x01\x02"


def problems_in(path):
    checker = Checker()
    checker.check(path)
    return [str(problem) for problem in checker.problems]


def with_size_given_as(data, size):
    """Of the last entry, in the zip's index."""
    at = data.rindex(DIRECTORY_ENTRY) + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


@pytest.mark.parametrize("files", WRITERS.values(), ids=WRITERS)
def test_a_zip_holds_what_its_folder_does(tmp_path, files):
    content = load_content([write_zip(tmp_path / "castle.zip", files)])
    assert content.get("weapons", "maul").damage == 61
    assert asset_bytes(content.asset("sprites", "maul")) == CASTLE["sprites/maul.png"]
    assert problems_in(tmp_path / "castle.zip") == []


@pytest.mark.parametrize(
    "raw", [unicodedata.normalize("NFD", "maps/café.yaml").encode(), "maps/café.yaml".encode("cp437")]
)
def test_accents_are_read_as_macos_and_windows_write_them(tmp_path, raw):
    mod = write_zip(tmp_path / "a.zip", with_raw_name({"it": ROOM}, "it", raw))
    assert "café" in load_content([mod]).names("maps")


def test_a_zip_gives_the_same_match_and_the_same_digest_as_its_folder(tmp_path):
    loose = load_content([write_folder(tmp_path / "castle", CASTLE)])
    packed = load_content([write_zip(tmp_path / "castle.zip", CASTLE)])
    assert packed.rules("keep") == loose.rules("keep")
    assert mods_used(packed, ["keep"], "dm", []) == mods_used(loose, ["keep"], "dm", [])


def test_a_zip_and_a_lone_map_work_in_the_mods_folder_until_they_are_off():
    mods = write_zip(mods_folder() / "castle.ZIP", CASTLE), write_folder(mods_folder(), {"den.yml": ROOM}) / "den.yml"
    assert {"keep", "den"} <= set(load_content().names("maps"))
    for mod in mods:
        switch_mod(mod, on=False)
    assert {"keep", "den"}.isdisjoint(load_content().names("maps"))
    assert {"keep", "den"} <= set(load_content(["castle", "den"]).names("maps"))


def test_a_zip_of_one_map_is_that_map(tmp_path):
    assert load_content([write_zip(tmp_path / "a.zip", {"den.yaml": ROOM})]).map("den").name == "den"


def test_a_lone_file_that_is_no_map_is_told_where_to_go(tmp_path):
    bot = write_folder(tmp_path, {"ann.yaml": "extends: regular\ntactics: {range: 9}"}) / "ann.yaml"
    with pytest.raises(UserError, match="put this bot in a mod's bots/ folder"):
        load_content([bot])


def test_a_fault_is_placed_inside_the_zip(tmp_path):
    mod = write_zip(tmp_path / "a.zip", {"a/weapons/gun.yaml": "ammo: 3\nnockback: 2"})
    assert problems_in(mod) == [f"{mod / 'weapons/gun.yaml'}:2:1: unknown key `nockback`; did you mean `knockback`?"]


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def with_password(data):
    at = data.index(DIRECTORY_ENTRY) + 8
    return data[:at] + b"\1" + data[at + 1 :]


def sharing_bytes(data):
    at = data.index(DIRECTORY_ENTRY) + 20
    return data[:at] + struct.pack("<I", len(data) + 1) + data[at + 4 :]


ONE_MAP = {"maps/den.yaml": ROOM}
REFUSALS = {
    "a parent": (ONE_MAP | {"../evil.yaml": ROOM}, "leads outside"),
    "a parent, deeper": (ONE_MAP | {"maps\\..\\..\\evil.yaml": ROOM}, "leads outside"),
    "the root": ({"/maps/den.yaml": ROOM}, "leads outside"),
    "a drive": ({"maps/C:den.yaml": ROOM}, "leads outside"),
    "a link": (ONE_MAP | {link("maps/secret.yaml"): "../../settings.json"}, "is a link"),
    "one name twice": (ONE_MAP | {"./maps/den.yaml": ROOM}, "twice"),
    "a long name": ({"a/" * 300 + "maps/den.yaml": ROOM}, "over the limit of 400 letters"),
    "two mods": (within("a", ONE_MAP) | within("b", ONE_MAP), "several mods, such as `a` and `b`"),
    "no mod": ({"holiday.jpg": "x"}, "holds no mod"),
    "no zip": (b"<html>Not found</html>", "not a whole zip"),
    "half a zip": (zipped(CASTLE)[:900], "not a whole zip"),
    "a password": (with_password(zipped(ONE_MAP)), "has a password"),
    "bzip2": (zipped(ONE_MAP, zipfile.ZIP_BZIP2), "choose Deflate"),
    "too large": (with_size_given_as(zipped(ONE_MAP), MAX_UNPACKED + 1), "over the limit of 64 MiB"),
    "shared bytes": (sharing_bytes(zipped(ONE_MAP)), "not a whole zip"),
}


@pytest.mark.parametrize(("files", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_a_bad_zip_is_refused_with_its_cause(tmp_path, files, cause):
    with pytest.raises(UserError, match=cause):
        load_content([write_zip(tmp_path / "a.zip", files)])
    assert [path.name for path in tmp_path.rglob("*")] == ["a.zip"]


@pytest.mark.parametrize("entries", [MAX_ENTRIES + 1, 400_000])
def test_entries_are_counted_whatever_the_zip_says_of_their_number(tmp_path, entries):
    data = zipped(ONE_MAP)
    start = data.index(DIRECTORY_ENTRY)
    index = data[start:-22] * entries
    ending = struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, 1, 1, len(index), start, 0)
    with pytest.raises(UserError, match="over the limit of 5,000 files"):
        load_content([write_zip(tmp_path / "a.zip", data[:start] + index + ending)])


def test_a_file_that_is_larger_than_the_index_says_is_never_unpacked(tmp_path):
    bomb = with_size_given_as(zipped({"sprites/bomb.png": bytes(20 << 20)}), 100)
    content = load_content([write_zip(tmp_path / "a.zip", bomb)])
    tracemalloc.start()
    with pytest.raises(ContentError, match="the zip is damaged here"):
        content.asset("sprites", "bomb")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1 << 20


def test_a_bad_zip_in_the_mods_folder_costs_only_itself_and_is_told_of(caplog):
    write_zip(mods_folder() / "bad.zip", b"PK")
    write_zip(mods_folder() / "castle.zip", CASTLE)
    assert "keep" in load_content().names("maps")
    assert "bad.zip:1:1: this is not a whole zip" in caplog.text


def test_code_in_a_zip_is_never_run(tmp_path):
    plugin = {
        "godash_evil.py": f"open({str(tmp_path / 'ran')!r}, 'w')",
        "godash_evil-1.dist-info/entry_points.txt": "[godash.plugins]\nevil = godash_evil",
    }
    mod = write_zip(mods_folder() / "a.zip", ONE_MAP | plugin)
    checker = Checker()
    checker.check(mod)
    assert any("a mod never runs code" in problem.text for problem in checker.problems)
    assert not (tmp_path / "ran").exists()
    assert not any(".zip" in entry and str(tmp_path) in entry for entry in sys.path)


@pytest.fixture
def reloader(monkeypatch):
    monkeypatch.setattr(reloading, "SETTLE", 0)
    write_zip(mods_folder() / "castle.zip", CASTLE)
    reloader = Reloader(load_content(quiet=True), lambda fresh: fresh.rules("keep"))
    reloader.look()
    return reloader


def test_a_zip_that_is_replaced_is_reloaded(reloader):
    write_zip(mods_folder() / "castle.zip", CASTLE | {"weapons/maul.yaml": "damage: 5"})
    reloader.look()
    assert reloader.take().prepared.weapons["maul"].damage == 5


@pytest.mark.parametrize(
    ("files", "cause"),
    [(zipped(CASTLE)[:900], "not a whole zip"), (CASTLE | {"weapons/laser.yaml": "damage: lots"}, "must be a")],
    ids=["half copied", "a broken file"],
)
def test_the_last_good_version_stays_while_a_zip_is_broken(reloader, files, cause):
    write_zip(mods_folder() / "castle.zip", files)
    reloader.look()
    assert reloader.take() is None
    assert cause in str(reloader.error)


def test_the_editor_saves_a_zipped_map_as_a_copy_that_is_then_played():
    write_folder(personal_mod(), {"maps/den.yaml": ROOM})
    before = write_zip(mods_folder() / "yard.zip", CASTLE).read_bytes()
    Document(load_content(), "keep").save()
    assert load_content().library.named("maps", "keep").source.path == personal_mod() / "maps/keep.yaml"
    assert (mods_folder() / "yard.zip").read_bytes() == before
