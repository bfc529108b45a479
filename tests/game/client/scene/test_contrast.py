import numpy as np
import pytest

from game.content import load_content
from tools.measure.contrast import ENOUGH, outline_contrast, sightings_on

# The last is as far from black as from white, and so the hardest to stand out on.
SKIES = {"snow": "#ffffff", "soot": "#000000", "cream": "#ffd45e", "sunset": "#ff7a45", "slate": "#787878"}


def test_black_on_white_measures_21_and_nothing_measures_1():
    white = np.full((20, 20, 3), 255, np.uint8)
    marked = white.copy()
    marked[5:15, 5:15] = 0
    assert outline_contrast(marked, white, depth=3) == pytest.approx(21)
    assert outline_contrast(white, white, depth=3) == 1


def test_a_bright_middle_does_not_make_up_for_a_faint_outline():
    black = np.zeros((30, 30, 3), np.uint8)
    marked = black.copy()
    marked[5:25, 5:25] = 10
    marked[12:18, 12:18] = 255
    assert outline_contrast(marked, black, depth=3) < 1.1


@pytest.mark.parametrize("name", SKIES)
def test_fighters_and_shots_stand_out_on_a_modders_sky(driver, tmp_path, name):
    (tmp_path / "themes").mkdir()
    (tmp_path / "themes" / f"{name}.yaml").write_text(f'sky: {{colours: ["{SKIES[name]}", "{SKIES[name]}"]}}')
    driver.resize(1280, 720)
    sightings = sightings_on(driver.window, load_content((tmp_path,)), "grove", name, views=1, seed=2)
    assert len(sightings) > 20
    assert [sighting for sighting in sightings if sighting.contrast < ENOUGH] == []
