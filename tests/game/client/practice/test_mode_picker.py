import pytest

from game.client.practice.mode_picker import modes_on_offer
from game.client.practice.plan import setup_plan
from game.client.practice.setup import SetupScreen
from game.client.shell.settings import BotChoice, Setup
from game.clone.sources import is_plain_fight
from game.common.files import write_atomically
from game.content.mods import personal_mod


def test_the_plainest_modes_come_first_and_a_mods_last(app):
    write_atomically(personal_mod() / "modes/aardvark.yaml", "extends: dm\nname: Aardvark")
    app.reload_content()
    names = list(modes_on_offer(app.content))
    assert names[:3] == ["dm", "tdm", "ctf"]
    assert names[-1] == "aardvark"


@pytest.mark.parametrize(
    ("mode", "limits"), [("hill", (60, 2)), ("gun_game", (60, 10)), ("waves", (0, 0)), ("race", (0, 0))]
)
def test_a_chosen_limit_holds_only_where_the_mode_can_bear_it(content, mode, limits):
    played = setup_plan(content, Setup(map="grove", mode=mode, time_limit=60, score_limit=2)).played_rules.mode
    assert (played.time_limit, played.score_limit) == limits


def test_a_changed_limit_is_added_to_the_line_that_says_how_to_win(content):
    played = setup_plan(content, Setup(map="grove", mode="hill", score_limit=20)).played_rules.mode
    assert played.description.endswith("This time, first to 20.")


def test_a_mode_that_brings_in_bots_keeps_a_seat_for_them(content):
    plan = setup_plan(content, Setup(map="grove", mode="waves", bots=[BotChoice()] * 16))
    assert len(plan.bots) == 14


def test_no_team_is_offered_where_everyone_starts_on_one(app, driver):
    app.settings.setup.mode = "infection"
    driver.show(SetupScreen(app))
    assert "Team" not in driver.widgets


def test_a_clone_learns_only_from_modes_that_leave_the_fight_alone(content):
    plain = {name for name, mode in content.all("modes").items() if is_plain_fight(mode)}
    assert plain == {"dm", "tdm", "ctf", "hill", "survival"}
