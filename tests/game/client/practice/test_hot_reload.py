import threading

import pytest

from game.client.practice.plan import PracticePlan
from game.client.practice.screen import PracticeScreen
from game.client.scene import Scene
from game.common.files import write_atomically
from game.content.mods import personal_mod

ROOM = "tiles: |\n  ..........\n  .S......S.\n  ##########\n"


def save(name, text):
    write_atomically(personal_mod() / name, text)


@pytest.fixture
def screen(app, driver):
    save("maps/room.yaml", ROOM)
    save("bots/pal.yaml", "extends: dummy")
    app.reload_content()
    bots = (app.content.seat("pal"),)
    plan = PracticePlan(
        app.content.rules("room", "dm"), bots, seed=1, free=True, start_at=(4.5, 1.5), map="room", mode="dm"
    )
    return driver.show(PracticeScreen(app, plan))


def place(screen):
    motion = screen.session.snapshot.fighters[0].motion
    return int(motion.x), int(motion.y)


def test_a_saved_map_comes_into_play_and_only_a_buried_fighter_moves(driver, screen):
    save("maps/room.yaml", "tuning: {gravity: 9}\n" + ROOM.replace("S.\n", "S#\n"))
    driver.until(lambda: screen.session.rules.tuning.gravity == 9, seconds=30)
    assert place(screen) == (4, 1)
    assert "Reloaded room.yaml" in driver.text
    assert screen.session.rules.mode.time_limit == 0
    save("maps/room.yaml", ROOM.replace(".S......", ".S.###.."))
    driver.until(lambda: screen.session.rules.tuning.gravity != 9, seconds=30)
    assert place(screen) != (4, 1)


def test_a_broken_save_is_shown_until_it_is_mended(driver, screen):
    before = screen.session.bots[1]
    save("bots/pal.yaml", "extends: dummy\nname: Buddy\ntactics: {rnage: 3}")
    driver.until(lambda: "pal.yaml:3:11: unknown key `rnage`" in driver.text, seconds=30)
    assert screen.session.bots[1] is before
    save("bots/pal.yaml", "extends: dummy\nname: Buddy\ntactics: {range: 3}")
    driver.until(lambda: screen.session.bots[1].spec.tactics.range == 3, seconds=30)
    assert screen.session.snapshot.players[1].name == "Buddy"
    assert "rnage" not in driver.text


def test_bots_take_up_a_new_map_one_in_each_frame_and_stand_still_meanwhile(app, driver, screen):
    session = screen.session
    for _ in range(3):
        session.seat_bot(None, app.content.seat("regular"))
    match = session.match
    old_arena = match.arena
    save("maps/room.yaml", ROOM.replace("..........", "....==...."))
    driver.until(lambda: match.arena is not old_arena, seconds=30)
    woken = []
    for _ in range(4):
        woken.append(sum(match.bot(player).mind.layout is match.arena.layout for player in session.bots))
        if len(woken) < 4:
            assert session.snapshot.fighters[4].command.move == 0
        driver.frames()
    assert woken == [1, 2, 3, 4]


def test_a_reload_leaves_no_scenery_for_a_frame_to_make(driver, screen, monkeypatch):
    makers = []
    prepare = Scene.prepare

    def noting_the_thread(*args):
        makers.append(threading.current_thread())
        return prepare(*args)

    monkeypatch.setattr(Scene, "prepare", noting_the_thread)
    save("maps/room.yaml", "theme: frost\n" + ROOM)
    driver.until(lambda: screen.view.rules.map.theme == "frost", seconds=30)
    assert makers
    assert threading.main_thread() not in makers
    assert screen.hud.icons.rules is screen.session.rules
