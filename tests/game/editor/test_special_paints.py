"""Kinds of tile and decorations, as the editor paints and saves them."""

import pytest

from game.content import load_content
from game.editor import trial
from game.editor.document import Document
from game.editor.paints import item_groups
from game.editor.shapes import Box
from game.editor.workbench import Workbench
from systems.layout import read_layout

ROOM = "# Mine.\ntiles: |\n" + "  ....................\n" * 5 + "  .S..................\n  ####################\n"


@pytest.fixture
def document(tmp_path):
    file = tmp_path / "room.yaml"
    file.write_text(ROOM)
    return Document(load_content(), file)


@pytest.fixture
def bench(document):
    return Workbench(document.history)


def paint(bench, meaning, *cells):
    bench.choose_meaning(meaning)
    bench.press(cells[0])
    bench.drag(cells[-1])
    bench.release()


def saved_layout(document):
    document.save()
    return read_layout(load_content().map(document.path))


def test_water_is_brushed_as_ground_is_and_survives_undo_and_redo(document, bench):
    paint(bench, "water", (4, 1), (7, 1))
    bench.undo()
    bench.redo()
    assert document.draft.layout.terrain.named("water").sum() == 4
    assert saved_layout(document).terrain.named("water").sum() == 4


def test_a_trial_has_the_tiles_that_are_not_saved_yet(document, bench):
    paint(bench, "ice", (4, 0))
    assert read_layout(trial.trial_rules(document, (1.5, 1.5)).map).terrain.kind_at(4, 0).name == "ice"


def test_teleporters_pair_up_in_turn_and_the_second_end_takes_the_firsts_size(document, bench):
    for cells in ([(3, 1), (3, 2)], [(8, 3)], [(12, 1)], [(17, 1)]):
        paint(bench, "teleporter", *cells)
    assert saved_layout(document).gate_pairs == (
        (((3, 1), (3, 2)), ((8, 3), (8, 4))),
        (((12, 1),), ((17, 1),)),
    )


def test_an_end_that_is_erased_is_the_next_to_be_placed(document, bench):
    for meaning, cell in (("teleporter", (3, 1)), ("teleporter", (8, 1)), ("air", (8, 1)), ("teleporter", (9, 4))):
        paint(bench, meaning, cell)
    assert document.draft.layout.terrain.exits[3, 1] == (9, 4)


def test_a_mirrored_teleporter_leads_to_its_image(document, bench):
    bench.mirrored = True
    paint(bench, "teleporter", (3, 1))
    assert document.draft.layout.terrain.exits == {(3, 1): (16, 1), (16, 1): (3, 1)}


def test_a_pasted_or_mirrored_pair_is_a_pair_of_its_own(document, bench):
    paint(bench, "teleporter", (3, 1))
    paint(bench, "teleporter", (5, 1))
    bench.select(Box(3, 1, 6, 2))
    bench.copy()
    bench.paste((4, 4))
    exits = document.draft.symmetrical().layout.terrain.exits
    assert [exits[tile] for tile in ((3, 1), (3, 4), (16, 1), (16, 4))] == [(5, 1), (5, 4), (14, 1), (14, 4)]


def test_a_belt_runs_the_other_way_in_the_mirror(document, bench):
    bench.mirrored = True
    paint(bench, "conveyor_right", (4, 0))
    assert document.draft.meaning_at((15, 0)) == "conveyor_left"
    assert document.draft.symmetrical().meaning_at((15, 0)) == "conveyor_left"


def test_a_decoration_is_saved_under_its_name(document, bench):
    name = document.content.names("decorations")[0]
    paint(bench, f"decoration {name}", (4, 1))
    assert saved_layout(document).decorations == ((4.5, 1.5, name),)


def test_every_weapon_can_be_put_on_a_map(document):
    figures = trial.rules_in_force(document)
    weapons = next(group for group in item_groups(figures) if group.title == "Weapons")
    assert {figures.pickups[name].weapon for name in weapons.names} == set(document.content.names("weapons"))


def test_a_copy_of_the_games_map_keeps_its_water_beside_a_mods_pickup_of_that_name(tmp_path):
    original = read_layout(load_content().map("reef"))
    mod = tmp_path / "drinks"
    (mod / "pickups").mkdir(parents=True)
    (mod / "pickups" / "water.yaml").write_text("health: 5\n")
    document = Document(load_content([mod]), "reef")
    document.save()
    assert read_layout(load_content([mod]).map(document.path)).tiles.tolist() == original.tiles.tolist()
