import math

import pytest

from game.client.play.hud.minimap import marks
from game.client.play.results import ResultsScreen
from game.client.practice.plan import PracticePlan, quick_plan
from game.client.practice.screen import PracticeScreen, start_practice
from game.replay import library
from game.replay.reader import Replay

FIELD = """
    ..................................................................
    ..................................................................
    ..................................................................
    .R..r..r..................................................b..b..B.
    ##################################################################
"""
FLAGS = {"teams": True, "goal": "captures"}


def fighter(screen, player=0):
    return screen.session.snapshot.fighters[player]


@pytest.mark.parametrize("rate", [30, 144])
def test_the_match_runs_at_50_ticks_a_second_at_any_frame_rate(practise, rate):
    screen = practise(FIELD)
    before = screen.session.snapshot.tick
    for _ in range(2 * rate):
        screen.update(1 / rate)
    assert screen.session.snapshot.tick - before == 100


def test_the_picture_moves_between_ticks_and_the_aim_follows_the_pointer_at_once(driver, practise):
    screen = practise(FIELD)
    driver.down("D")
    driver.skip(0.2)
    tick = screen.session.snapshot.tick
    before, _ = screen.view.position(0)
    x, y = screen.view.to_ui(*screen.view.position(0))
    driver.point(x, y - 300)
    driver.frames(dt=0.005)
    assert screen.session.snapshot.tick == tick
    assert screen.view.position(0)[0] > before
    assert screen.aim == pytest.approx(math.pi / 2, abs=0.05)


def test_time_stops_in_the_pause_screen_which_shows_the_players_keys(driver, practise):
    screen = practise(FIELD)
    driver.app.settings.bind("hook", 0, "LCTRL")
    driver.press("ESCAPE")
    tick = screen.session.snapshot.tick
    driver.frames(3)
    assert screen.session.snapshot.tick == tick
    assert "Ctrl\nHook" in driver.text


@pytest.mark.parametrize("teams", [False, True])
def test_the_pause_screen_offers_orders_only_where_there_are_teams(driver, practise, teams):
    practise(FIELD, teams=teams)
    driver.press("ESCAPE")
    assert ("Order team-mates" in driver.ui.texts) == teams


def test_the_weapon_in_hand_is_named(driver, practise):
    practise(FIELD)
    assert "Blaster" in driver.ui.texts


def test_bots_and_teams_shows_the_strength_that_a_bot_plays_at(driver):
    start_practice(driver.app, quick_plan(driver.app.content, "rookie", "belfry", ["magpie"]))
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    driver.press("ESCAPE")
    driver.click("Bots and teams")
    roster = driver.top.roster
    assert roster.strengths[0] < roster.cards.strength("casual") < roster.cards.strength("magpie")


def test_bots_and_teams_change_in_mid_match_and_last_into_a_restart(driver, practise):
    practise(FIELD, ["dummy blue", "rookie blue"], "red", **FLAGS)
    driver.press("ESCAPE")
    driver.click("Bots and teams")
    driver.click("Remove")
    driver.click("Add a bot")
    driver.click("Bot", 1)
    driver.click("Bot casual")
    driver.click("Team")
    driver.click("You")
    driver.press("ESCAPE")
    driver.click("Restart")
    players = list(driver.top.session.snapshot.players.values())
    assert [player.bot for player in players] == ["", "rookie", "casual"]
    assert [player.team for player in players[:2]] == ["blue", "red"]


def test_the_death_card_tells_who_with_what_and_their_health(driver, practise):
    screen = practise(FIELD, ["ace"], health=10, respawn_time=5)
    screen.session.match.place(1, fighter(screen).motion.x + 5, 1.5)
    for _ in range(1500):
        screen.update(0.02)
        if 0 not in screen.session.snapshot.fighters:
            break
    driver.frames()
    assert "Ace\ngot you with the blaster\n10 health left" in driver.text


def test_the_replay_names_the_mods_that_shaped_the_match(driver, home):
    (home / "mods/nerf/bots").mkdir(parents=True)
    (home / "mods/nerf/bots/dummy.yaml").write_text("extends: dummy\nvariation: 0")
    app = driver.app
    app.use_content(app.content.reloaded())
    dummies = (app.content.seat("dummy"),) * 3
    start_practice(app, PracticePlan(app.content.rules("belfry", "dm"), dummies, free=True, map="belfry", mode="dm"))
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    driver.skip(4)
    driver.top.finish()
    [mod] = Replay(library.saved()[0]).header.mods
    assert mod.startswith("nerf (mod ")


def test_a_match_ends_in_results_a_replay_and_a_rematch(driver, practise):
    screen = practise(FIELD, ["dummy"], time_limit=4, sudden_death=False)
    driver.press("MOUSE_LEFT")
    driver.skip(6)
    assert isinstance(driver.top, ResultsScreen)
    assert {"Draw", "Accuracy", "0%"} <= set(driver.ui.texts)
    driver.click("Star replay")
    (path,) = library.saved()
    assert library.is_starred(path)
    assert Replay(path)[-1].phase == "over"
    driver.click("Rematch")
    assert driver.top is not screen
    assert driver.top.session.snapshot.tick < 5


def test_the_minimap_gives_no_enemy_away_even_with_our_flag(driver, practise):
    screen = practise(FIELD, ["dummy red", "dummy blue"], "red", **FLAGS)
    screen.session.match.place(2, 1.5, 1.5)
    driver.skip(0.1)
    snapshot = screen.session.snapshot
    assert "TAKEN" in driver.text
    assert "took our flag" in driver.text
    assert {(mark.player, mark.team) for mark in marks(snapshot, 0)} == {(0, "red"), (1, "red"), (None, "blue")}
    assert len(marks(snapshot, None)) == 5


def test_the_order_key_reaches_team_mates_only_and_their_roles_are_shown(driver, practise):
    screen = practise(FIELD, ["regular red", "regular blue"], "red", **FLAGS)
    driver.press("F", "F")
    driver.skip(0.6)
    mate = screen.session.match.bot(1)
    enemy = screen.session.match.bot(2)
    assert mate.ordered == "defend"
    assert enemy.ordered == ""
    assert f"Regular\n{mate.role}" in driver.text
    assert f"Regular 2\n{enemy.role}" not in driver.text


def test_a_spectator_follows_anyone_or_roams(driver, practise):
    driver.app.settings.keep_to_map = False
    screen = practise(FIELD, ["dummy", "dummy"], "spectate")
    driver.press("SPACE")
    driver.skip(1)
    assert screen.camera.x == pytest.approx(fighter(screen, 1).motion.x, abs=0.1)
    before = screen.camera.x
    way = "D" if screen.camera.x < 33 else "A"
    driver.down(way)
    driver.skip(0.5)
    assert screen.following is None
    assert abs(screen.camera.x - before) > 10


def test_free_practice_has_no_clock_and_restarts_at_once(driver, practise):
    screen = practise(FIELD, free=True, time_limit=1, countdown=3)
    driver.skip(1.5)
    assert screen.session.snapshot.phase == "playing"
    driver.press("R")
    assert driver.top.session.snapshot.tick < 5
    assert driver.app.screens == [driver.top]


def test_time_can_be_frozen_stepped_and_slowed(driver, practise):
    session = practise(FIELD).session
    driver.press("F6")
    tick = session.snapshot.tick
    driver.press("F7", "F7")
    driver.skip(1)
    assert session.snapshot.tick == tick + 2
    driver.press("F8")
    driver.skip(0.76)
    assert session.snapshot.tick == tick + 12


def test_joining_from_the_stands_presses_nothing(driver, practise):
    screen = practise(FIELD, ["dummy"], side="spectate")
    driver.press("SPACE", "LSHIFT", "MOUSE_LEFT", "ESCAPE")
    driver.click("Bots and teams")
    driver.click("You")
    driver.press("ESCAPE", "ESCAPE")
    driver.skip(0.1)
    own = screen.session.snapshot.fighters[screen.session.player]
    assert own.motion.on_ground
    assert abs(own.motion.vx) < 1
    assert not screen.session.snapshot.players[own.player].shots
