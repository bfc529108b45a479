"""Zones drawn in the editor, and written to the file."""

import pytest

from components.errors import UserError
from game.content import load_content
from game.editor.document import Document
from game.editor.workbench import Workbench

TILES = "tiles: |\n" + "  ........................\n" * 10 + "  .S......................\n  ########################\n"
FIRST = "{x: 2, y: 1, width: 4, height: 3}"
SECOND = "{x: 10, y: 1, width: 4, height: 3}"
DRAWN = "{x: 18, y: 5, width: 3, height: 2}"
COMMENTED = f"""zones:  # mine
  hill:  # it moves
    # by the spawn
    - {FIRST}  # low
    - {SECOND}  # the middle

# The rows.
"""


class OpenMap:
    def __init__(self, file, text):
        self.file = file
        file.write_bytes(text.encode())
        self.document = Document(load_content(), file)
        self.bench = Workbench(self.document.history)
        self.bench.choose_zone("hill")

    def drag(self, start, end=None, erase=False):
        self.bench.press(start, erase)
        self.bench.drag(end or start)
        self.bench.release()

    def boxes(self, zone="hill"):
        return [found.box for found in self.document.draft.zone_boxes if found.zone == zone]

    def saved(self):
        self.document.save()
        return self.file.read_bytes().decode()


@pytest.fixture
def opened(tmp_path):
    return lambda text="": OpenMap(tmp_path / "yard.yaml", text if "tiles" in text else text + TILES)


def test_a_drag_draws_a_box_and_a_click_stands_one_of_the_usual_size(opened):
    map = opened()
    map.drag((5, 3), (2, 1))
    map.drag((14, 1))
    assert map.boxes() == [(2, 1, 6, 4), (10, 1, 18, 7)]
    assert map.saved() == f"zones:\n  hill:\n    - {FIRST}\n    - {{x: 10, y: 1, width: 8, height: 6}}\n{TILES}"


def test_a_box_moves_by_its_inside_and_stretches_by_a_corner(opened):
    map = opened(f"zones: {{hill: {FIRST}}}\n")
    map.drag((3, 2), (-9, 4))
    assert map.boxes() == [(0, 3, 4, 6)]
    map.drag((3, 5), (7, 8))
    assert map.boxes() == [(0, 3, 8, 9)]


def test_comments_go_with_their_boxes_when_the_order_changes(opened):
    map = opened(COMMENTED)
    map.drag((11, 2))
    map.bench.zones.reorder(-1)
    first = f"    # by the spawn\n    - {FIRST}  # low\n"
    second = f"    - {SECOND}  # the middle\n"
    assert map.saved() == COMMENTED.replace(first + second, second + first) + TILES


def test_a_box_that_is_moved_keeps_its_comments(opened):
    map = opened(COMMENTED)
    map.drag((3, 2), (4, 2))
    assert map.saved() == COMMENTED.replace("x: 2", "x: 3") + TILES


def test_undoing_everything_gives_the_same_bytes(opened):
    map = opened(COMMENTED)
    map.drag((3, 2), erase=True)
    map.bench.zones.rename("Red base")
    assert list(map.document.draft.zones) == ["red_base"]
    map.saved()
    map.bench.undo()
    map.bench.undo()
    assert map.saved() == COMMENTED + TILES


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "written",
    [
        "zones:  # kept\n",
        "zones: {}  # kept\n",
        "zones:\n  hill:  # kept\n",
        f"Zones:\n  Hill: {FIRST}  # kept\n",
        f"zones: {{hill: [{FIRST}]}}  # kept\n",
        f"zones:\n  hill:\n  - {FIRST}\n  # kept\n",
        f"zones:\n  ring:\n    - {FIRST}  # kept\n",
        "zones:\n  hill:\n    x: 2\n    y: 1\n    width: 4\n    height: 3\n# kept\n",
        "zones:\n  hill:\n    - x: 2\n      y: 1\n      width: 4\n      height: 3\n# kept\n",
    ],
)
@pytest.mark.parametrize("is_last", [False, True])
def test_boxes_are_added_and_cleared_however_the_zones_were_written(opened, written, newline, is_last):
    text = (TILES + written).rstrip() if is_last else written + TILES
    map = opened(text.replace("\n", newline))
    map.drag((18, 5), (20, 6))
    saved = map.saved()
    assert "# kept" in saved
    assert saved.count("\n") == saved.count(newline)
    assert opened(saved).boxes() == map.boxes()
    map = opened(saved)
    map.bench.zones.clear()
    assert opened(map.saved()).boxes() == []


def test_a_box_that_was_typed_as_a_symbol_stays_one_until_it_is_changed(opened):
    typed = "zones:\n  hill: H\n" + TILES.replace(".S...", ".SH.H")
    map = opened(typed)
    map.drag((18, 5), (20, 6))
    assert map.saved() == typed.replace("hill: H", f"hill:\n    - H\n    - {DRAWN}")
    map.drag((3, 1), erase=True)
    assert map.saved() == f"zones:\n  hill: [{DRAWN}]\n{TILES}"


def test_the_mirror_gives_the_other_side_its_base(opened):
    map = opened()
    map.bench.mirrored = True
    map.bench.choose_zone("red_base")
    map.drag((2, 1), (5, 3))
    assert map.boxes("blue_base") == [(18, 1, 22, 4)]
    map.drag((3, 2), erase=True)
    assert map.document.draft.zones == {}


def test_a_mirrored_box_over_the_middle_is_one_box(opened):
    map = opened()
    map.bench.mirrored = True
    map.drag((8, 1), (12, 3))
    assert map.boxes() == [(8, 1, 16, 4)]


def test_zones_stay_on_their_ground_when_the_map_changes_size(opened):
    map = opened(COMMENTED)
    map.document.history.settle(map.document.draft.resized(13, 12, anchor=(1, 0)))
    assert map.boxes() == [(0, 1, 3, 4)]


def test_unsaved_zones_come_back_after_a_crash(opened):
    map = opened()
    map.drag((2, 1), (5, 3))
    map.document.keep_unsaved()
    assert opened().boxes() == [(2, 1, 6, 4)]


def test_a_seventeenth_box_is_refused(opened):
    map = opened()
    for column in range(16):
        map.drag((column, 1), (column, 2))
    with pytest.raises(UserError, match="a zone can have 16 boxes"):
        map.drag((20, 1), (20, 2))
