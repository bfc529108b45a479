import codecs
import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from components.errors import UserError
from game.common import paths
from game.editor import recovery, trial
from game.editor.document import ChangedOutside, Document, personal_map
from game.editor.workbench import Workbench

FILE = """\
# Made on a rainy day.
Name:   "Two ledges"   # as shown
tuning: {gravity: 30}

# The rows:
tiles: |   # top first

    ......
    .S  +
    ####

# The end.
health: 50
"""
FORMS = {
    "plain": FILE.encode(),
    "windows": codecs.BOM_UTF8 + FILE.replace("\n", "\r\n").encode(),
    "utf-16": FILE.encode("utf-16"),
    "no last newline": b"tiles: |-\n  ......\n  .S..+.\n  ####..",
    "indented first row": b"---\ntiles: |2\n      +\n   S   .\n  ####\nlegend:\n  z: laser\n...\n",
    "brackets": '{name: "Café", tiles: "......\\n.S..+\\n####", legend: {}}'.encode(),
}


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "ledges.yaml"
    path.write_bytes(FILE.encode())
    return path


def paint(document, cell, meaning="solid"):
    bench = Workbench(document.history)
    bench.choose_meaning(meaning)
    bench.press(cell)
    bench.release()


def test_saving_changes_only_the_rows_that_were_painted(content, file):
    document = Document(content, file)
    paint(document, (5, 0))
    document.save()
    assert file.read_bytes() == FILE.replace("    ####\n", "    ####.#\n").encode()
    assert not document.unsaved


def test_details_are_written_beside_the_comments(content, file):
    document = Document(content, file)
    document.history.settle(replace(document.draft, name="no: #1", theme="frost"))
    document.save()
    assert file.read_text() == FILE.replace('"Two ledges"', "'no: #1'") + "theme: frost\n"


cells = st.tuples(st.integers(-1, 6), st.integers(-1, 3))
meanings = st.sampled_from(["air", "solid", "platform", "red_flag", "spawn", "blaster"])
steps = st.tuples(st.sampled_from(["brush", "rectangle", "fill", "select"]), meanings, cells, cells, st.booleans())
names = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8)


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(steps, max_size=5), height=st.integers(2, 4), name=names)
def test_any_work_reopens_the_same_and_undoes_to_a_byte_equal_file(content, file, form, steps, height, name):
    file.write_bytes(FORMS[form])
    document = Document(content, file)
    bench = Workbench(document.history)
    for tool, meaning, start, end, mirrored in steps:
        bench.tool = tool
        bench.meaning = meaning
        bench.mirrored = mirrored
        bench.press(start)
        bench.drag(end)
        bench.release()
        bench.nudge(1, 0)
    document.history.settle(replace(document.draft.resized(6, height), name=name, description=name, theme="ember"))
    document.save()
    reopened = Document(content, file)
    assert reopened.spec == reopened.text.spec_of(document.draft)
    assert reopened.draft.rows == document.draft.rows
    while document.history.past:
        bench.undo()
    document.save()
    assert file.read_bytes() == FORMS[form]


def test_a_change_made_outside_is_not_overwritten_unasked(content, file):
    document = Document(content, file)
    paint(document, (5, 0))
    theirs = FILE.replace("50", "70")
    file.write_text(theirs)
    with pytest.raises(ChangedOutside):
        document.save()
    assert file.read_text() == theirs
    document.save(overwrite=True)
    assert "####.#" in file.read_text()


def test_loading_their_change_and_undoing_keeps_both(content, file):
    document = Document(content, file)
    paint(document, (5, 0))
    file.write_text(FILE.replace("50", "70"))
    document.reload()
    assert not document.unsaved
    document.history.undo()
    document.save()
    assert "####.#" in file.read_text()
    assert content.reloaded().map(file).health == 70


def test_a_built_in_map_is_saved_as_a_copy_that_then_takes_its_place(content):
    original = (paths.DATA / "maps" / "grove.yaml").read_bytes()
    document = Document(content, "Grove")
    paint(document, (5, 0), "deadly")
    document.save()
    assert (paths.DATA / "maps" / "grove.yaml").read_bytes() == original
    assert content.reloaded().library.find("maps", "grove").source.path == personal_map("grove")
    again = Document(content, paths.DATA / "maps" / "grove.yaml")
    with pytest.raises(ChangedOutside):
        again.save()


def test_a_map_that_inherits_its_tiles_gets_its_own(content, file):
    file.write_text("extends: belfry  # lighter\ntuning:\n  gravity: 20")
    document = Document(content, file)
    paint(document, (0, 0), "deadly")
    document.save()
    assert file.read_text().startswith("extends: belfry  # lighter\ntuning:\n  gravity: 20\ntiles: |\n")
    assert content.reloaded().map(file).tiles == document.draft.tiles


def test_a_new_name_starts_a_playable_map_and_save_as_refuses_a_taken_name(content):
    document = Document(content, "My first map")
    assert document.is_new
    assert not document.path.exists()
    document.save()
    assert content.reloaded().rules("my_first_map").map.name == "My first map"
    for taken in ("my first map", "Grove"):
        with pytest.raises(UserError, match="already"):
            document.save_as(taken)
    document.save_as("../Second")
    assert document.path == personal_map("second")


def test_unsaved_work_survives_a_crash_until_it_is_saved(content, file):
    crashed = Document(content, file)
    paint(crashed, (5, 0))
    crashed.keep_unsaved()
    document = Document(content, file)
    assert document.unsaved
    assert document.draft == crashed.draft
    document.save()
    assert not recovery.all_unsaved()


def test_recovered_work_still_knows_that_the_file_has_moved_on(content, file):
    crashed = Document(content, file)
    paint(crashed, (5, 0))
    crashed.keep_unsaved()
    file.write_text(FILE + "# more\n")
    with pytest.raises(ChangedOutside):
        Document(content, file).save()


def test_closing_a_second_window_keeps_the_first_ones_work(content, file):
    first = Document(content, file)
    second = Document(content, file)
    paint(first, (5, 0))
    first.keep_unsaved()
    second.discard()
    assert Document(content, file).draft == first.draft


def painted_in_two_windows(content, file):
    windows = Document(content, file), Document(content, file)
    for window, cell in zip(windows, [(5, 0), (4, 0)], strict=True):
        paint(window, cell)
        window.keep_unsaved()
    return windows


@pytest.mark.parametrize(("saver", "crashed"), [(0, 1), (1, 0)])
def test_saving_in_one_window_keeps_the_unsaved_work_of_another(content, file, saver, crashed):
    windows = painted_in_two_windows(content, file)
    windows[saver].save()
    assert Document(content, file).draft == windows[crashed].draft


def test_work_that_a_second_window_threw_away_is_kept_again_by_the_first(content, file):
    first = Document(content, file)
    paint(first, (5, 0))
    first.keep_unsaved()
    Document(content, file).discard()
    assert first.needs_keeping
    first.keep_unsaved()
    assert Document(content, file).draft == first.draft


def test_each_keeping_takes_the_place_of_the_last(content, file):
    document = Document(content, file)
    for cell in [(5, 0), (4, 0)]:
        paint(document, cell)
        document.keep_unsaved()
    assert len(recovery.all_unsaved()) == 1


def test_unsaved_work_of_the_first_release_opens_and_a_damaged_file_is_set_aside(content, file):
    kept = recovery.file_for(file)
    kept.parent.mkdir(parents=True)
    kept.write_text(json.dumps({"format": 1, "path": str(file), "disk": "", "map": {"name": "A", "tiles": "S\n#\n"}}))
    assert Document(content, file).draft.rows == ["S", "#"]
    kept.write_text("{")
    assert not Document(content, file).unsaved
    assert kept.with_suffix(".damaged").read_text() == "{"


def test_a_map_that_painting_can_mend_opens_and_plays_from_the_nearest_open_tile(content, file):
    file.write_text("tiles: |\n  .?R.\n  ##^#\n")
    document = Document(content, file)
    paint(document, (1, 1), "blue_flag")
    start = trial.open_place(document.draft, (3.5, -4))
    rules = trial.trial_rules(document, start)
    assert start == (3.5, 1.5)
    assert rules.map.tiles == ".BRS\n##^#\n"
    assert rules.mode.flags


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tiles: >\n  .S\n  ##\n", "tiles: |"),
        ("tiles: |\n   .S\n  ###\n", "indent"),
        ("tiles: |\n  ..\nhelth: 3\n", "3:1"),
        ("", "empty"),
        ("- a\n", "ledges.yaml:1"),
        (f"tiles: |\n  S{'.' * 700}\n", "600"),
    ],
)
def test_a_file_that_painting_cannot_mend_is_refused_with_its_cause(content, file, text, cause):
    file.write_text(text)
    with pytest.raises(UserError) as refusal:
        Document(content, file)
    assert cause in str(refusal.value)


def test_a_file_whose_name_starts_with_a_tilde_is_not_taken_for_a_users_home(content):
    assert Document(content, "~draft.yaml").path.name == "~draft.yaml"
