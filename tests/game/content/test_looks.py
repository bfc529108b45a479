"""Which themes, pictures and sounds travel with a match, and where they are kept."""

import os

import pytest

from game.common import paths
from game.common.clearing import Allowance
from game.content import load_content, looks_store
from game.content.assets import asset_bytes
from game.content.looks import MAX_OF_EACH_LOOK, LookFile, Looks, is_within_limits, within_limits
from game.content.looks_gatherer import looks_of
from game.content.looks_store import already_here, keep, store_folder
from game.content.mods import mods_folder
from tests.rigs.zips import CASTLE, ROOM, noisy_picture, picture, sound, write_folder

OF_THE_KEEP = {name for name in CASTLE if not name.startswith(("maps", "weapons"))}


@pytest.fixture
def sent(tmp_path):
    def gather(files, map="keep", mode="dm", bots=()):
        content = load_content([write_folder(tmp_path / "mod", files)])
        [looks] = looks_of(content, [content.rules(map, mode)], [content.seat(bot) for bot in bots])
        return looks

    return gather


def test_only_what_the_match_uses_is_sent(sent):
    unused = {"sprites/spare.png": picture(), "weapons/spare.yaml": "sprite: spare", "themes/spare.yaml": "name: X"}
    assert sent(CASTLE | unused).files.keys() == OF_THE_KEEP
    assert sent(CASTLE, "grove").files == {}


def test_whatever_can_turn_up_in_it_counts(sent):
    files = {
        "maps/den.yaml": "legend: {c: chest, m: goo}\ntiles: |\n  ScS\n  #m#\n",
        "tiles/goo.yaml": "extends: ice\nsprite: goo",
        "things/chest.yaml": "components: {health: {}, drops: {thing: wand}}",
        "weapons/wand.yaml": "sprite: wand\nshot_sprite: spark\neffect: hexed\neffect_seconds: 2",
        "effects/hexed.yaml": "tuning: {run_speed: 0.5}\nsound: hex",
        "bots/witch.yaml": "extends: regular\ncrest: hat",
    }
    looks = {f"sprites/{name}.png": picture() for name in ("goo", "chest", "wand", "spark", "hat")}
    looks["sounds/hex.wav"] = sound()
    assert sent(files | looks, "den", bots=["witch"]).files == looks


def test_replacements_are_sent_unless_they_are_for_other_maps_or_the_menus(sent):
    names = ("sprites/body.png", "sprites/snowman.png", "sprites/hammer.png", "sounds/jump.wav", "sounds/click.wav")
    files = {name: picture() if name.endswith("png") else sound() for name in names}
    assert sent(files, "grove").files.keys() == {"sprites/body.png", "sounds/jump.wav"}


def test_a_theme_means_the_same_beside_the_players_own_mods(sent):
    looks = sent(CASTLE | {"themes/frost.yaml": "extends: frost\nweather: {specks: 3}"})
    own = {"themes/frost.yaml": "sky: {sun_size: 0}", "themes/gloom.yaml": "name: Own", "sprites/maul.png": picture()}
    write_folder(mods_folder() / "own", own)
    content = load_content()
    shown = content.with_looks(looks)
    assert (shown.theme("gloom").sky.stars, shown.theme("gloom").weather.specks) == (77, 3)
    assert asset_bytes(shown.asset("sprites", "maul")) == CASTLE["sprites/maul.png"]
    assert content.theme("gloom").name == "Own"


@pytest.mark.parametrize("name", [path.stem for path in (paths.DATA / "themes").iterdir()])
def test_any_theme_survives_the_journey(sent, content, name):
    looks = sent({"themes/copy.yaml": f"extends: {name}", "maps/den.yaml": f"theme: copy\n{ROOM}"}, "den")
    names = {"name", "description"}
    assert content.with_looks(looks).theme("copy").model_dump(exclude=names) == content.theme(name).model_dump(
        exclude=names
    )


def test_past_the_limit_the_largest_is_left_out_and_its_theme_still_works(sent, content, monkeypatch):
    monkeypatch.setattr("game.content.looks.MAX_LOOKS_BYTES", 20_000)
    looks = sent(CASTLE | {"sprites/brick.png": noisy_picture(100)})
    assert looks.left_out == ("sprites/brick.png",)
    assert content.with_looks(looks).theme("gloom").sky.stars == 77


@pytest.mark.parametrize(
    "name",
    ["../sprites/a.png", "sprites/../a.png", "sprites/a/b.png", "sprites/a\\b.png", "sprites/C:a.png", "sprites/a.py"],
)
def test_a_name_must_be_one_file_in_its_kinds_folder(name):
    assert not is_within_limits([LookFile.of(name, b"x")])


def test_nothing_that_changes_play_may_be_sent():
    assert not is_within_limits([LookFile.of("weapons/blaster.yaml", b"damage: 999")])


def test_pictures_are_counted_and_sounds_are_timed():
    pictures = [(f"sprites/{number}.png", b"x") for number in range(MAX_OF_EACH_LOOK + 2)]
    sounds = [(f"sounds/{number}.wav", sound(30)) for number in range(11)]
    assert within_limits(pictures + sounds).left_out == ("sprites/128.png", "sprites/129.png", "sounds/10.wav")


def test_the_store_makes_room_by_what_is_longest_unused(content, monkeypatch):
    monkeypatch.setattr(looks_store, "STORE", Allowance(size=25))
    first, second, third = (Looks({"sprites/a.png": bytes([number]) * 10}) for number in range(3))
    for age, looks in enumerate((first, second)):
        keep(looks)
        os.utime(store_folder() / looks.listing[0].digest, (age, age))
    already_here(first.listing, content)
    keep(third)
    assert [bool(already_here(looks.listing, content)) for looks in (first, second, third)] == [True, False, True]


def test_a_stored_file_that_was_spoilt_is_not_used(content):
    looks = Looks({"sprites/a.png": picture()})
    keep(looks)
    (store_folder() / looks.listing[0].digest).write_bytes(picture("blue"))
    assert already_here(looks.listing, content) == {}
