"""What a player is shown of themselves and of their hits."""

import math

import numpy as np
import pytest

from game.client.settings.screen import SettingsScreen
from game.client.shell.settings import load_settings
from game.client.ui import style
from tests.rigs.arena import field

DUEL = field("..................R.S..B................", sky=8)


def shoot_the_dummy(driver, screen):
    driver.skip(0.6)
    driver.point(*screen.view.to_ui(*screen.view.position(1)))
    driver.skip(0.6)
    driver.point(*screen.view.to_ui(*screen.view.position(1)))
    driver.press("MOUSE_LEFT")
    driver.skip(0.2)


def place_of_text(driver, monkeypatch, wanted):
    places = {}
    draw_text = driver.ui.text

    def note(text, x, y, *figures, **options):
        places.setdefault(text, (x, y))
        return draw_text(text, x, y, *figures, **options)

    with monkeypatch.context() as patch:
        patch.setattr(driver.ui, "text", note)
        driver.frames()
    return places[wanted]


def pixels_of(driver, colour, place, reach):
    """How many have that colour, within a square about a place in interface units."""
    x, y = place
    box = [round(edge * driver.ui.scale) for edge in (x - reach, y - reach, x + reach, y + reach)]
    pixels = np.array(driver.screenshot().crop(box), int)
    return (np.abs(pixels - colour[:3]).max(axis=2) < 30).sum()


@pytest.mark.parametrize(("side", "greeting"), [("red", "You · Red team"), ("blue", "You · Blue team")])
def test_each_life_begins_by_saying_which_side_you_are_on(driver, practise, side, greeting):
    practise(DUEL, ["dummy"], side, teams=True, respawn_time=0.2, give_up_penalty=0)
    assert greeting in driver.ui.texts
    driver.skip(2.1)
    assert greeting not in driver.ui.texts
    assert "YOU" in driver.ui.texts
    driver.down("K")
    driver.skip(1.5)
    assert greeting in driver.ui.texts


def test_with_no_score_for_sides_the_panel_names_yours(driver, practise):
    practise(DUEL, ["dummy"], "blue", teams=True, scoring="fighters")
    assert "Blue\nSide" in driver.text


@pytest.mark.parametrize(("harm", "is_low"), [(60, False), (75, True)])
def test_low_health_shows_on_the_fighter_and_under_the_crosshair(driver, practise, harm, is_low):
    screen = practise(DUEL, rules={"wound": {"each": "second", "once": True, "do": f"hurt({harm})"}})
    driver.point(900, 150)
    driver.skip(0.1)
    driver.skip(1.9)
    x, y = screen.view.to_ui(*screen.view.position(0))
    assert bool(pixels_of(driver, style.BAD, (x, y - 70), 26)) == is_low
    assert bool(pixels_of(driver, style.BAD, (900, 175), 18)) == is_low


@pytest.mark.parametrize("shown", [True, False])
def test_the_pellets_of_a_shot_add_up_to_one_number(driver, practise, shown):
    driver.app.settings.damage_numbers = shown
    arms = {"triple": {"damage": 11, "pellets": 3, "spread": 1, "knockback": 0}}
    screen = practise(DUEL, ["dummy blue"], "red", teams=True, arms=arms, weapons=["triple"])
    shoot_the_dummy(driver, screen)
    assert ("33" in driver.ui.texts) == shown
    driver.skip(1)
    assert "33" not in driver.ui.texts


def test_killing_a_team_mate_is_not_cheered(driver, practise):
    arms = {"cannon": {"damage": 200}}
    screen = practise(DUEL, ["dummy red"], "red", teams=True, friendly_fire=True, arms=arms, weapons=["cannon"])
    screen.session.match.place(0, 18.5, 1.5)
    screen.session.match.place(1, 23.5, 1.5)
    shoot_the_dummy(driver, screen)
    assert "You got your team-mate Dummy" in driver.ui.texts


def test_the_crosshair_is_as_it_was_set_and_is_saved(driver, practise):
    driver.show(SettingsScreen(driver.app))
    driver.click("Aim")
    driver.click("Size")
    driver.press(*["RIGHT"] * 15)
    driver.click("Crosshair colour", 6)
    driver.click("Back")
    saved, _ = load_settings()
    assert (saved.crosshair_size, saved.crosshair_colour) == (2.5, "#ff4df0")
    practise(DUEL)
    driver.point(900, 150)
    assert pixels_of(driver, style.rgba("#ff4df0"), (927, 150), 4)


@pytest.mark.parametrize("height", [3, 29.5])
def test_large_words_keep_clear_of_the_fighter(driver, practise, monkeypatch, height):
    picture = field("." * 20 + "S" + "." * 19, sky=29)
    screen = practise(picture, tuning={"gravity": 5}, time_limit=0.2, sudden_death=False)
    screen.session.match.place(0, 20.5, height)
    driver.skip(1.2)
    _, words = place_of_text(driver, monkeypatch, "Victory!")
    _, fighter = screen.view.to_ui(*screen.view.position(0))
    assert abs(words - fighter) > 100


def test_a_damage_number_gives_way_to_the_crosshair(driver, practise, monkeypatch):
    screen = practise(DUEL, ["dummy"])
    shoot_the_dummy(driver, screen)
    damage = str(100 - screen.session.snapshot.fighters[1].health)
    driver.point(*place_of_text(driver, monkeypatch, damage))
    assert math.dist(place_of_text(driver, monkeypatch, damage), driver.ui.pointer) > 40


def test_in_a_crowd_the_watched_fighter_keeps_its_name(driver, practise):
    screen = practise(DUEL, ["dummy"] * 8, "spectate", teams=True)
    screen.following = 7
    for player in range(8):
        screen.session.match.place(player, 20.5, 1.5)
    driver.frames(2)
    assert "Dummy 8" in driver.ui.texts
    assert "Dummy 7" not in driver.ui.texts
