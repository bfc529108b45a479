import wave

import numpy as np
import pytest
from PIL import Image

from components.errors import UserError
from components.specs.theme import sprites_named
from game.client.scene.placed_decorations import decoration_sprites
from game.client.scene.sprites_needed import sprites_needed
from game.common.files import write_atomically
from game.common.paths import DATA
from game.content import load_content
from systems.layout import FLAGS
from tools.assets import example_tiles
from tools.assets.__main__ import generate


def values(path):
    if path.suffix == ".png":
        with Image.open(path) as image:
            return np.array(image.convert("RGBa"), int)
    with wave.open(str(path)) as sound:
        return np.frombuffer(sound.readframes(sound.getnframes()), "<i2").astype(int)


def test_the_shipped_assets_are_what_the_generators_make(tmp_path):
    generate(tmp_path)
    for kind in ("sprites", "sounds"):
        assert {path.name for path in (tmp_path / kind).iterdir()} == {path.name for path in (DATA / kind).iterdir()}
        for path in (tmp_path / kind).iterdir():
            assert np.abs(values(path) - values(DATA / kind / path.name)).max() <= 2, path.name


def test_the_examples_tile_pictures_are_what_their_generator_makes(tmp_path):
    example_tiles.write(tmp_path)
    for path in example_tiles.FOLDER.iterdir():
        assert np.abs(values(path) - values(tmp_path / path.name)).max() <= 2, path.name


def test_a_mods_own_sprite_is_not_generated_over(tmp_path):
    own = tmp_path / "sprites" / min((DATA / "sprites").iterdir()).name
    write_atomically(own, b"drawn by hand")
    with pytest.raises(UserError, match="--force"):
        generate(tmp_path)
    assert own.read_bytes() == b"drawn by hand"


def test_every_sprite_that_is_named_exists_and_every_one_is_used():
    content = load_content()
    rules = content.rules("grove")
    decorations = [name for theme in content.all("themes").values() for name in sprites_named(theme)]
    decorations += decoration_sprites(content.all("decorations").values())
    pictures = [name for theme in content.all("themes").values() for name in theme.tiles.values()]
    named = {*sprites_needed(rules), *decorations, *pictures} - FLAGS.keys()  # a flag is drawn from its parts
    assert named == set(content.names("sprites"))
