import textwrap

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from components.errors import UserError
from components.specs.map import MapSpec
from game.editor.draft import Draft
from game.editor.history import History
from game.editor.shapes import Box, regions
from game.editor.workbench import Workbench


def bench_on(picture, **legend):
    return Workbench(History(Draft.of(MapSpec(tiles=textwrap.dedent(picture), legend=legend))))


def drag(bench, first, *rest, **how):
    bench.press(first, **how)
    for cell in rest:
        bench.drag(cell)
    bench.release()


def rows(bench):
    return bench.history.shown.rows


def test_a_fast_stroke_leaves_no_gaps_and_is_one_step():
    bench = bench_on(".....\n.....")
    bench.press((0, 0))
    bench.drag((4, 0), (4, 1))
    bench.release()
    assert rows(bench) == ["....#", "#####"]
    bench.undo()
    assert rows(bench) == [".....", "....."]
    bench.redo()
    assert rows(bench) == ["....#", "#####"]


def test_a_wide_brush_off_the_edge_does_not_wrap_round():
    bench = bench_on(".....\n.....\n.....")
    bench.size = 3
    drag(bench, (0, 0), (-9, -9))
    assert rows(bench) == [".....", "##...", "##..."]


def test_a_joined_press_draws_a_line_from_the_last():
    bench = bench_on(".....")
    drag(bench, (1, 0))
    drag(bench, (3, 0), joined=True)
    assert rows(bench) == [".###."]


def test_a_rectangle_that_is_dragged_back_shrinks():
    bench = bench_on("....\n....\n....")
    bench.choose("rectangle")
    drag(bench, (0, 0), (3, 2), (1, 1))
    assert rows(bench) == ["....", "##..", "##.."]


def test_a_cancelled_drag_leaves_no_trace():
    bench = bench_on("....")
    bench.press((0, 0))
    bench.drag((3, 0))
    bench.cancel()
    assert rows(bench) == ["...."]
    assert not bench.history.past


def test_fill_stops_at_walls_and_takes_spaces_and_short_rows_as_air():
    bench = bench_on("#\n.# .\n..#.")
    bench.choose("fill")
    bench.choose_meaning("deadly")
    drag(bench, (3, 0))
    assert rows(bench) == ["#^^^", ".#^^", "..#^"]


def joined_cells(mask, start):
    cells = set(map(tuple, np.argwhere(mask)))
    found = [start]
    for y, x in found:
        for neighbour in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if neighbour in cells and neighbour not in found:
                found.append(neighbour)
    return sorted(found)


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=12), elements=st.booleans(), fill=st.nothing()))
def test_regions_are_what_a_plain_search_finds(mask):
    numbers = regions(mask)
    assert not numbers[~mask].any()
    for start in map(tuple, np.argwhere(mask)[::5]):
        numbered_alike = list(map(tuple, np.argwhere(numbers == numbers[start])))
        assert numbered_alike == joined_cells(mask, start)


def test_mirrored_painting_swaps_team_colours():
    bench = bench_on("........")
    bench.mirrored = True
    for x, meaning in enumerate(["red_flag", "blue_spawn", "health"]):
        bench.choose_meaning(meaning)
        drag(bench, (x, 0))
    assert rows(bench) == ["Rb+..+rB"]


def test_placing_a_flag_moves_it_and_dragging_a_pickup_places_one():
    bench = bench_on("R.....")
    bench.size = 3
    bench.choose_meaning("red_flag")
    drag(bench, (1, 0))
    bench.choose_meaning("armour")
    drag(bench, (2, 0), (3, 0), (4, 0))
    assert rows(bench) == [".R..a."]


def test_painting_follows_the_maps_own_legend_and_adds_to_it():
    bench = bench_on("...", **{"#": "deadly", "W": "solid"})
    drag(bench, (0, 0))
    bench.choose_meaning("shield")
    drag(bench, (1, 0))
    assert rows(bench) == ["Wh."]
    assert bench.history.shown.legend["h"] == "shield"


def test_a_selection_moved_again_gives_back_what_it_covered():
    bench = bench_on("#S.XX...")
    bench.choose("select")
    drag(bench, (0, 0), (1, 0))
    drag(bench, (0, 0), (3, 0))
    assert rows(bench) == ["...#S..."]
    drag(bench, (3, 0), (7, 0))
    bench.nudge(-1, 0)
    bench.flip()
    assert rows(bench) == ["...XX.S#"]


def test_a_mirrored_move_keeps_the_map_fair():
    bench = bench_on("R#......#B")
    bench.mirrored = True
    bench.choose("select")
    drag(bench, (0, 0), (1, 0))
    drag(bench, (0, 0), (2, 0))
    assert rows(bench) == ["..R#..#B.."]


def test_cut_and_paste_and_a_pasted_flag_replaces_the_old_one():
    bench = bench_on("#R=.....")
    bench.select(Box(0, 0, 3, 1))
    bench.copy()
    bench.paste((5, 0))
    assert rows(bench) == ["#.=.#R=."]
    bench.select(Box(0, 0, 2, 1))
    bench.delete()
    assert rows(bench) == ["..=.#R=."]


@pytest.mark.parametrize(
    ("size", "anchor", "expected"),
    [((4, 3), (0.5, 0), ["....", ".S+.", ".#X."]), ((1, 1), (1, 1), ["+"]), ((3, 1), (0, 0), ["#X."])],
)
def test_resizing_keeps_the_anchored_part(size, anchor, expected):
    assert bench_on("S+\n#X").history.shown.resized(*size, anchor).rows == expected


@pytest.mark.parametrize("size", [(0, 5), (601, 5), (500, 500)])
def test_a_size_past_the_limits_is_refused(size):
    with pytest.raises(UserError):
        bench_on("S").history.shown.resized(*size)


def test_one_half_can_be_made_the_image_of_the_other():
    assert bench_on("Rr+B.\n#.^XX").history.shown.symmetrical().rows == ["Rr+bB", "#.^.#"]


def test_a_paste_past_the_limit_of_items_changes_nothing():
    bench = bench_on(f"{'+' * 600}\n{'.' * 600}")
    before = rows(bench)
    bench.select(Box(0, 1, 600, 2))
    bench.copy()
    with pytest.raises(UserError, match="1000"):
        bench.paste((300, 0))
    assert rows(bench) == before
