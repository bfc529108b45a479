import pytest

from components.things import NO_THINGS
from game.client.replays.screen import ReplaysScreen
from game.client.replays.viewer import ReplayViewer
from game.client.shell.dialog import Dialog
from game.replay import library, records
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from tests.rigs.arena import rules_for
from tests.rigs.replays import brawl, record
from tools.cli import main


@pytest.fixture
def path():
    return record(library.folder() / "match.gdreplay", viewer=2)


def test_pause_step_seek_and_speed_by_key(driver, path):
    session = driver.show(ReplayViewer(driver.app, path)).session
    driver.frames(9)
    assert session.frame == 10
    driver.press("SPACE", "HOME", "RIGHT", ".", ".", ",")
    driver.frames(3)
    assert session.frame == 251
    assert session.snapshot.fighters == brawl()[1][251].fighters
    driver.press("UP", "UP", "SPACE")
    before = session.frame
    driver.frames(5)
    assert session.frame == before + 20
    assert "4x" in driver.text


def test_it_stops_at_the_end_and_can_play_again(driver, path):
    session = driver.show(ReplayViewer(driver.app, path)).session
    driver.press("END")
    driver.frames(2)
    assert session.paused
    assert "Again" in driver.text
    driver.click("Play")
    assert session.frame < 10
    assert not session.paused


def test_the_timeline_and_the_view_by_mouse(driver, path):
    viewer = driver.show(ReplayViewer(driver.app, path))
    assert viewer.following == 2
    driver.click("Play")
    timeline = driver.rect("Timeline")
    driver.click_at(timeline.cx, timeline.cy)
    assert viewer.session.frame == pytest.approx(300, abs=3)
    driver.click("View")
    assert viewer.following == 3
    driver.click("View")
    assert viewer.following is None


def test_page_down_goes_to_just_before_the_next_kill_and_follows_the_killer(driver, path):
    viewer = driver.show(ReplayViewer(driver.app, path))
    driver.press("SPACE", "HOME", "PAGEDOWN")
    mark = next(mark for mark in Replay(path).marks if mark.frame > 150)
    assert viewer.session.frame == mark.frame - 150
    assert viewer.following == mark.player


def test_it_plays_through_a_change_to_a_map_whose_mod_is_not_installed(driver, tmp_path):
    rules, snapshots = brawl()
    modded = rules_for("r.R.B.b\n#######", arms={"blaster": {"sprite": "gone", "sound": "gone"}}, teams=True)
    modded = modded.model_copy(update={"map": modded.map.model_copy(update={"theme": "gone"})})
    with Recorder(tmp_path / "a", rules) as recorder:
        recorder.add(snapshots[0])
        recorder.change_rules(modded)
        for snapshot in snapshots[1:40]:
            recorder.add(snapshot._replace(things=NO_THINGS))
    viewer = driver.show(ReplayViewer(driver.app, tmp_path / "a"))
    driver.frames(10, dt=0.1)
    assert driver.top is viewer
    assert viewer.session.at_end
    assert viewer.view.layout.width == 7
    driver.press("SPACE", "SPACE", "HOME")
    assert viewer.view.layout.width == 30


def test_damage_in_the_middle_is_explained_and_can_be_passed(driver, path):
    content = bytearray(path.read_bytes())
    with path.open("rb") as file:
        second = [it for it in records.scan(file, len(content)) if it.frames][1]
    content[second.offset + 20] ^= 0xFF
    path.write_bytes(content)
    viewer = driver.show(ReplayViewer(driver.app, path))
    driver.frames(6, dt=0.2)
    assert isinstance(driver.top, Dialog)
    assert "damaged at 0:01" in driver.top.text
    driver.press("ENTER", "RIGHT")
    assert driver.top is viewer
    assert viewer.session.frame == 299


def test_the_list_stars_watches_and_deletes(driver, path):
    driver.show(ReplaysScreen(driver.app))
    assert {"Box", "0:12", "Ada"} <= set(driver.ui.texts)
    driver.click("Star")
    assert library.is_starred(path)
    driver.click("Watch")
    assert isinstance(driver.top, ReplayViewer)
    driver.press("ESCAPE")
    driver.click("Delete")
    driver.click("Delete")
    assert not path.exists()
    assert "Watch" not in driver.widgets


def test_the_list_imports_a_typed_path_and_shows_a_bad_file_for_what_it_is(driver, tmp_path):
    library.folder().mkdir(parents=True)
    (library.folder() / "broken.gdreplay").write_text("no")
    driver.show(ReplaysScreen(driver.app))
    assert "Cannot be read" in driver.text
    assert "not a Go Dash replay" in driver.text
    driver.click("Import")
    driver.type(f' "{record(tmp_path / "a friend.gdreplay")}" ')
    driver.press("ENTER")
    assert "Box" in driver.ui.texts
    assert len(library.saved()) == 2


def test_the_command_refuses_a_bad_file_and_imports_with_no_window(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "missing.gdreplay")]) == 1
    assert "missing.gdreplay: No such file" in capsys.readouterr().err
    assert main(["replay", "--import", str(record(tmp_path / "a"))]) == 0
    assert capsys.readouterr().out.strip() == str(library.saved()[0])
