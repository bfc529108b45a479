"""Bots' lines and crests on screen."""

from PIL import Image

from components.config import Seat
from game.content import load_content
from tests.rigs.bots import bot_spec, hall

ROOM = hall("#...S.....S...#")
MAGENTA = (255, 0, 255)


def seat_bot(screen, *do, **changes):
    screen.session.seat_bot(1, Seat("Bot", bot="bot", spec=bot_spec("regular", do=["wait", *do], **changes)))


def test_a_line_shows_for_a_few_seconds(driver, practise):
    seat_bot(practise(ROOM, ["dummy"]), 'say("Hello THERE")')
    driver.skip(1)
    assert "Hello THERE" in driver.text
    driver.skip(3)
    assert "Hello THERE" not in driver.text


def test_the_setting_hides_lines(driver, practise):
    driver.app.settings.speech = False
    seat_bot(practise(ROOM, ["dummy"]), 'say("Hello THERE")')
    driver.skip(1)
    assert "Hello THERE" not in driver.text


def test_a_mods_sprite_is_worn_in_team_colours_by_a_bot_that_joins_late(driver, practise, tmp_path):
    (tmp_path / "mod/sprites").mkdir(parents=True)
    Image.new("RGB", (30, 20), MAGENTA).save(tmp_path / "mod/sprites/fez.png")
    driver.app.use_content(load_content([tmp_path / "mod"]))
    screen = practise(hall("#...r.....b...#"), ["dummy blue"], "red", teams=True)
    driver.skip(0.5)
    assert not has_magenta(driver)
    seat_bot(screen, crest="fez")
    driver.skip(0.5)
    assert has_magenta(driver)


def has_magenta(driver):
    return MAGENTA in {colour for _, colour in driver.screenshot().getcolors(1 << 24)}
