from game.coaching.profiles import add_match, load_profile, profile_files, profile_path


def test_profiles_are_viewed_and_erased_from_the_menu(driver, title):
    add_match("Player", {"dodge": {"up": 9, "away": 1}}, {}, 2.6)
    add_match("Zoë", {}, {}, None)
    profile_path("Zoë").write_text("{")
    driver.open_entry("Profiles")
    assert {"When shot at, you jumped", "9 of 10", "Now 2.6 (regular)", "(damaged)"} <= set(driver.ui.texts)
    driver.click("Erase")
    driver.press("ENTER")  # the safe answer is the default
    assert load_profile("Player").matches == 1
    for _ in range(2):
        driver.click("Erase")
        driver.click("Erase")
    assert "No profiles yet" in driver.text
    assert not list(profile_files())


def test_an_even_match_ends_with_the_players_level_and_keeps_it(driver, title, monkeypatch):
    from game.client.play.results import ResultsScreen
    from game.client.practice.plan import PracticePlan
    from game.client.practice.screen import PracticeScreen, start_practice
    from tests.rigs.arena import rules_for

    monkeypatch.setattr("game.coaching.coach.LEAST_PLAY", 0)
    rules = rules_for("........\n.S....S.\n########", health=10, score_limit=1)
    start_practice(driver.app, PracticePlan(rules, (driver.app.content.seat("casual"),), even=True))
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    driver.until(lambda: isinstance(driver.top, ResultsScreen), dt=0.1)
    assert "Your level is 0.4 (newcomer), down 0.6." in driver.text
    assert load_profile("Player").levels == [0.4]
