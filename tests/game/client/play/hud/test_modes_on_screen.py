"""The HUD under rules that it has never heard of."""

from tests.rigs.arena import rules_for
from tests.rigs.modes import THREE

HIGH_GROUND_KILLS = {"too_high": {"when": "height > 6", "do": "die"}}
LAST_ONE = HIGH_GROUND_KILLS | {"last": {"each": "death", "when": "sides_left <= 1", "do": "end_round(not out)"}}


def fall(driver, screen, player):
    screen.session.match.place(player, 38, 8.5)
    driver.skip(0.3)


def scoreboard(driver):
    driver.down("TAB")
    driver.frames()
    return driver.ui.texts


def test_the_mode_says_how_to_win_at_the_start_and_then_only_on_the_scoreboard(driver, practise):
    practise(THREE, name="Tag", description="Touch them all.")
    assert "Touch them all." in driver.ui.texts
    driver.skip(6)
    assert "Touch them all." not in driver.ui.texts
    assert "Touch them all." in scoreboard(driver)


def test_the_clock_is_the_rounds_and_the_limits_are_under_it(driver, practise):
    practise(THREE, round_time=45, round_limit=3, score_limit=7, time_limit=0)
    assert "0:45" in driver.ui.texts
    assert "Round 1 of 3  ·  First to 7" in driver.ui.texts


def test_a_counter_is_on_the_screen_only_if_the_mode_shows_it(driver, practise):
    practise(THREE, counters={"fuel": {"start": 2.5, "show": True}, "secret": {}})
    assert {"Fuel", "2.5"} <= set(driver.ui.texts)
    assert "Secret" not in scoreboard(driver)


def test_a_message_for_another_fighter_is_not_shown(driver, practise):
    rules = {"greet": {"each": "seconds(0.2)", "do": ['tell("For {name}")', 'say("For all")']}}
    practise(THREE, ["dummy"], rules=rules)
    driver.skip(0.5)
    assert [text for text in driver.ui.texts if text.startswith("For ")] == ["For Player", "For all"]


def test_a_new_role_is_announced_and_stays_named(driver, practise):
    practise(
        THREE, roles={"big_cheese": {"health": 300}}, rules={"crown": {"each": "second", "do": "become(big_cheese)"}}
    )
    driver.skip(1.1)
    assert {"You are the big cheese", "Big cheese", "300"} <= set(driver.ui.texts)


def test_a_mode_says_what_its_rounds_are_called(driver, practise):
    practise(THREE, round_name="Heat", round_time=0.4, round_break=0.5, round_limit=3, time_limit=0)
    assert "Heat 1 of 3" in driver.ui.texts
    driver.skip(0.5)
    assert "Heat over" in driver.ui.texts
    driver.skip(0.5)
    assert "Heat 2" in driver.ui.texts


def test_players_who_stand_together_are_shown_their_enemies_and_no_rival(driver, practise):
    screen = practise(THREE, ["dummy"])
    raid = {"each": "round_start", "do": "add_bots(dummy, raider, 2)"}
    waves = driver.app.content.mode("waves").model_dump(include={"teams", "scoring", "starting_side", "roles"})
    rules = rules_for(THREE, **waves, rules={"raid": raid, **HIGH_GROUND_KILLS})
    screen.session.apply(rules.model_copy(update={"bots": {"dummy": driver.app.content.bot("dummy")}}))
    driver.skip(1)
    assert "2\nEnemies" in driver.text
    fall(driver, screen, max(screen.session.snapshot.players))
    assert "1\nEnemy" in driver.text


def test_one_who_is_out_watches_the_living_in_turn(driver, practise):
    screen = practise(THREE, ["dummy", "dummy"], lives=1, rules=LAST_ONE)
    fall(driver, screen, 0)
    assert "You are out of this round" in driver.ui.texts
    driver.skip(2.5)
    assert screen.watched == 1
    driver.press("SPACE")
    assert screen.watched == 2


def test_a_round_has_its_winner_and_the_next_gives_the_camera_back(driver, practise):
    screen = practise(THREE, ["dummy", "dummy"], lives=1, round_break=0.5, rules=LAST_ONE)
    fall(driver, screen, 0)
    driver.skip(2.5)
    fall(driver, screen, 2)
    assert "Round to Dummy" in driver.ui.texts
    driver.skip(0.5)
    assert "Round 2" in driver.ui.texts
    assert screen.watched == 0


def test_one_who_is_out_watches_no_enemy_while_a_team_mate_is_in(driver, practise):
    screen = practise(THREE, ["dummy blue", "dummy red"], "red", teams=True, lives=1, rules=HIGH_GROUND_KILLS)
    fall(driver, screen, 0)
    driver.skip(2.5)
    driver.press("SPACE")
    assert screen.watched == 2


def test_a_ring_warns_whoever_is_outside_and_is_blamed_for_their_death(driver, practise):
    zones = {"eye": {"closes_in": 0.1, "width": 2}}
    screen = practise(THREE, zones=zones, rules={"storm": {"each": "second", "for": "not inside(eye)", "do": "die"}})
    screen.session.match.place(0, 39, 1.5)
    driver.skip(0.3)
    assert "Outside the eye!" in driver.ui.texts
    driver.skip(0.8)
    assert "You got caught outside the eye" in driver.ui.texts


def test_the_mind_key_shows_which_rules_fired_even_with_no_bot(driver, practise):
    practise(THREE, rules={"drip": {"each": "seconds(0.2)", "do": "score"}})
    driver.skip(0.5)
    driver.press("B")
    assert "drip x2\nPlayer" in driver.text


def test_a_rematch_puts_everyone_on_the_side_that_they_joined(driver, practise):
    screen = practise(THREE, ["dummy blue"], "red", teams=True, rules={"turn": {"each": "second", "do": "change_side"}})
    driver.skip(1.1)
    screen.restart()
    assert [line.team for line in driver.top.session.snapshot.players.values()] == ["red", "blue"]


def test_a_bot_that_changes_sides_drops_the_players_order(driver, practise, monkeypatch):
    rules = {"turn": {"each": "second", "for": "not person", "do": "change_side"}}
    screen = practise(THREE, ["dummy red"], "red", teams=True, rules=rules)
    orders = []
    monkeypatch.setattr(screen.session, "order", lambda *given: orders.append(given))
    driver.press("F")
    driver.skip(1.1)
    assert orders == [(1, "attack"), (1, "")]
