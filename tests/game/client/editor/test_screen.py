import random

import pytest

from game.client.editor.map_list import EditorMapsScreen
from game.client.editor.screen import EditorScreen
from game.client.practice.screen import PracticeScreen
from game.content.mods import personal_mod
from game.editor import recovery
from game.editor.document import personal_map
from game.loading.preparation import warming_up

ROOM = "# Mine.\ntiles: |\n" + "  ....................\n" * 8 + "  .S..................\n  ####################\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "room.yaml"
    path.write_text(ROOM)
    return path


@pytest.fixture
def editor(driver, file):
    warming_up().result()
    return driver.show(EditorScreen(driver.app, file))


def point(driver, x, y):
    driver.point(*driver.top.view.to_ui(x + 0.5, y + 0.5))


def drag(driver, start, end, button="MOUSE_LEFT"):
    point(driver, *start)
    driver.down(button)
    point(driver, *end)
    driver.up(button)
    driver.frames()


@pytest.mark.linux
def test_real_mouse_and_keys_paint_save_and_undo_to_the_same_bytes(driver, editor, file):
    window = driver.window
    screen = driver.ui.screen

    def move(x, y):
        across, down = editor.view.to_ui(x + 0.5, y + 0.5)
        pixel = round(across / screen.w * window.width), round(down / screen.h * window.height)
        driver.xdo("mousemove", "--window", window._window, *pixel)

    driver.xdo("windowfocus", "--sync", window._window)
    driver.xdo("key", "m", "3")
    move(2, 4)
    driver.xdo("mousedown", 1)
    move(5, 4)
    driver.xdo("mouseup", 1, "key", "ctrl+s")
    driver.until(lambda: "..====........====.." in file.read_text(), 10)
    driver.xdo("key", "ctrl+z", "ctrl+s")
    driver.until(lambda: file.read_text() == ROOM, 10)


def test_the_panels_choose_the_tool_and_paint_and_never_paint_through(driver, editor):
    for name in ("Rectangle", "Deadly ground"):
        driver.click(name)
    assert not editor.document.unsaved
    drag(driver, (4, 1), (6, 2))
    drag(driver, (5, 2), (5, 2), "MOUSE_RIGHT")
    assert [row[:8] for row in editor.document.draft.rows[-3:]] == ["....^.^.", ".S..^^^.", "########"]
    driver.click("Undo")
    assert editor.document.draft.meaning_at((5, 2)) == "deadly"


def test_the_brush_lands_under_the_pointer_after_zooming_and_panning(driver, editor):
    point(driver, 10, 5)
    size = editor.view.tile_size
    driver.press("WHEEL_UP", "WHEEL_UP")
    assert editor.view.tile_size > size
    assert editor.controls.cursor == (10, 5)
    drag(driver, (10, 5), (13, 3), "MOUSE_MIDDLE")
    driver.press("MOUSE_LEFT")
    assert editor.document.draft.meaning_at((10, 5)) == "solid"


def test_the_review_follows_the_strokes(driver, editor):
    driver.press("N", "J", "R")
    driver.until(lambda: "No problems found" in driver.text)
    drag(driver, (12, 1), (12, 9))
    driver.click("Items")
    driver.click("Health")
    drag(driver, (15, 1), (15, 1))
    driver.until(lambda: editor.reviewer.current)
    found = editor.reviewer.latest
    assert found.reachable[1, 8]
    assert not found.reachable[1, 15]
    assert [remark.cell for remark in found.remarks] == [(15, 1)]
    assert found.remarks[0].text in driver.text
    assert "Air jump" in driver.text


def test_closing_the_editor_calls_off_the_learning_of_its_map(driver, slow_learning, file):
    editor = driver.show(EditorScreen(driver.app, file))
    driver.frames()
    assert slow_learning.begun.wait(30)
    editor.close()
    assert slow_learning.given_up.wait(30)


def test_one_key_plays_from_the_cursor_with_bots_and_comes_back(driver, editor):
    drag(driver, (14, 4), (16, 4))
    point(driver, 15, 5)
    driver.press("F5")
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    session = driver.top.session
    driver.frames(3)
    assert len(session.snapshot.players) == 4
    assert session.snapshot.fighters[session.player].motion.position == pytest.approx((15.5, 5.5), abs=0.2)
    driver.press("F5")
    assert driver.top is editor
    assert editor.document.unsaved


def test_details_change_size_name_and_theme_as_one_step(driver, editor):
    driver.press("F2")
    driver.type(" two")
    driver.choose("Theme", "Frost")
    driver.click("Width")
    driver.type("00")
    driver.press("ENTER")
    assert "the limit is 600" in driver.text
    driver.press("ENTER", "BACKSPACE", "ENTER")
    draft = editor.document.draft
    assert draft.name == "room two"
    assert draft.theme == "frost"
    assert draft.box.width == 200
    driver.press("Z", ctrl=True)
    assert not editor.document.unsaved


def test_an_outside_change_is_followed_unless_there_is_unsaved_work(driver, editor, file):
    theirs = ROOM.replace(".S.", ".S+")
    file.write_text(theirs)
    driver.frames(3, dt=0.25)
    assert editor.document.draft.meaning_at((2, 1)) == "health"
    drag(driver, (9, 5), (9, 5))
    theirs += "# later\n"
    file.write_text(theirs)
    driver.press("S", ctrl=True)
    driver.click("Save a copy")
    driver.press("ENTER")
    assert file.read_text() == theirs
    assert ".#." in personal_map("room 2").read_text()


def add_to_my_mod(name, text):
    path = personal_mod() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_content_that_is_added_meanwhile_is_on_offer(driver, editor):
    drag(driver, (9, 5), (9, 5))
    add_to_my_mod("weapons/pike.yaml", "damage: 30")
    add_to_my_mod("themes/dusk.yaml", "{extends: frost, name: Dusk}")
    add_to_my_mod("tiles/mud.yaml", "blocks: true")
    driver.until(lambda: {"pike", "mud"} <= editor.sidebar.palette.names.keys(), 10, dt=0.25)
    driver.press("Z", ctrl=True)
    assert "mud" in editor.document.draft.tile_kinds
    assert not editor.document.unsaved
    driver.press("F2")
    driver.choose("Theme", "Dusk")


@pytest.mark.parametrize("has_unsaved_work", [False, True])
def test_a_change_of_theme_in_the_file_shows_during_a_trial(driver, editor, file, has_unsaved_work):
    if has_unsaved_work:
        drag(driver, (9, 5), (9, 5))
    editor.sidebar.bots = 0
    driver.press("F5")
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    tiles = driver.top.session.rules.map.tiles
    file.write_text(ROOM + "theme: frost\n")
    driver.until(lambda: driver.top.session.rules.map.theme == "frost", 10)
    assert driver.top.session.rules.map.tiles == tiles


def test_leaving_asks_and_shutting_the_window_keeps_the_work(driver, editor, file):
    drag(driver, (9, 5), (9, 5))
    driver.press("ESCAPE")
    driver.click("Cancel")
    driver.app.quit()
    driver.show(EditorMapsScreen(driver.app))
    assert "Unsaved work" in driver.text
    driver.click("Edit")
    assert driver.top.document.draft.meaning_at((9, 5)) == "solid"
    driver.press("ESCAPE")
    driver.click("Discard")
    assert file.read_text() == ROOM
    assert not recovery.all_unsaved()
    assert "Unsaved work" not in driver.text


def test_a_new_map_from_the_list_is_saved_in_the_users_mod(driver):
    driver.show(EditorMapsScreen(driver.app))
    driver.click("New map")
    driver.type("Sky / high")
    driver.press("ENTER", "F1")
    assert "Editor keys" in driver.text
    driver.press("ESCAPE")
    driver.click("Save")
    assert "sky_high" in driver.app.content.names("maps")


def test_a_mods_weapon_is_on_the_palette_and_saved_in_the_legend(driver, file):
    weapon = personal_mod() / "weapons" / "needler.yaml"
    weapon.parent.mkdir(parents=True)
    weapon.write_text("name: Needler\nextends: laser\n")
    driver.app.reload_content()
    driver.show(EditorScreen(driver.app, file))
    driver.click("Items")
    driver.click("Needler")
    drag(driver, (5, 1), (5, 1))
    driver.click("Save")
    assert ".S...n." in driver.app.content.rules(file).map.tiles
    assert driver.app.content.map(file).legend["n"] == "needler"


def test_random_keys_and_drags_can_all_be_undone(driver, editor, file):
    chance = random.Random(1)
    keys = [*"BRFVMIHNJG1234567890[]", "LEFT", "UP", "DELETE", "HOME", "F8", "WHEEL_UP", "WHEEL_DOWN"]
    for step in range(600):
        point(driver, chance.randint(-1, 20), chance.randint(-1, 10))
        button = chance.choice(["MOUSE_LEFT", "MOUSE_LEFT", "MOUSE_RIGHT"])
        if editor.controls.cursor:
            (driver.up if button in driver.app.held else driver.down)(button)
        ctrl = chance.random() < 0.3
        key = chance.choice("ZYACXV" if ctrl else keys)
        driver.down(key, ctrl, shift=chance.random() < 0.2)
        driver.up(key)
        if step % 20 == 0:
            driver.frames(dt=0.2)
    driver.app.lose_focus()
    assert len(editor.document.history.past) > 20
    while editor.document.history.past:
        editor.bench.undo()
    driver.click("Save")
    assert file.read_text() == ROOM


def test_a_trial_is_played_in_the_chosen_mode_with_its_zones_where_they_were_shown(driver, editor):
    driver.choose("Mode", "Race")
    driver.until(lambda: "(checkpoint 5)" in driver.text)
    shown = editor.reviewer.latest.placed_zones
    driver.press("F5")
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    assert driver.top.session.match.arena.zones == shown


def test_a_zone_is_named_drawn_and_saved_from_the_panel(driver, editor, file):
    driver.click("Zones")
    driver.click("New")
    driver.type("Red base")
    driver.press("ENTER")
    drag(driver, (3, 1), (6, 3))
    driver.press("S", ctrl=True)
    assert "red_base: [{x: 3, y: 1, width: 4, height: 3}]" in file.read_text()
    driver.press("1")
    assert "Solid ground" in driver.widgets
