"""What a player sees of the respawn key, the recall of flags, a reload and a draw."""

from game.client.play.results import ResultsScreen

FIELD = """
    ........................................
    ........................................
    ........................................
    .R..r..............................b..B.
    ########################################
"""


def test_holding_the_respawn_key_is_shown_and_a_short_press_costs_nothing(driver, practise):
    screen = practise(FIELD)
    driver.down("K")
    driver.skip(0.5)
    assert "Keep holding to respawn" in driver.text
    driver.up("K")
    driver.skip(1)
    assert "Keep holding to respawn" not in driver.text
    assert screen.session.snapshot.players[0].deaths == 0
    driver.down("K")
    driver.skip(1.1)
    assert "You gave up" in driver.text


def test_a_stand_off_is_counted_down(driver, practise):
    screen = practise(FIELD, ["dummy blue"], "red", teams=True, goal="captures", flag_recall=4)
    screen.session.match.place(0, 38.5, 1.5)
    screen.session.match.place(1, 1.5, 1.5)
    driver.skip(1.5)
    assert "Stand-off: both flags go home in 3" in driver.text
    driver.skip(3)
    assert "Both flags went home" in driver.text


def test_a_reload_is_shown(driver, practise):
    practise(FIELD, arms={"pistol": {"ammo": 1}}, weapons=["pistol"])
    driver.press("MOUSE_LEFT")
    driver.skip(0.2)
    assert "Reloading…" in driver.text


def test_sudden_death_counts_down_to_a_draw(driver, practise):
    practise(FIELD, ["dummy"], time_limit=1, sudden_death_time=5)
    driver.skip(2.5)
    assert "0:04\nSudden death" in driver.text
    driver.skip(4)
    assert "Draw" in driver.text
    driver.until(lambda: isinstance(driver.top, ResultsScreen))
    assert "Draw" in driver.text
    assert "1\nPlayer\n1\nDummy" in driver.text
