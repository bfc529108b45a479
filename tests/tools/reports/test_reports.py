import numpy as np

from components.specs.map import MapSpec
from systems.layout import read_layout
from tools.reports.charts import interval_chart
from tools.reports.heat_map import count_places, heat_map
from tools.reports.page import page, table, tag
from tools.reports.text_table import text_table

LAYOUT = read_layout(MapSpec(tiles="..........\n" * 5 + "##########"))


def test_a_heat_map_is_brightest_where_the_places_are():
    picture = np.asarray(heat_map(LAYOUT, count_places(LAYOUT, [(7.5, 4.5)] * 9), width=100).convert("L"))
    rows, columns = np.nonzero(picture == picture.max())
    assert picture.shape == (60, 100)
    assert (int(rows.mean()) // 10, int(columns.mean()) // 10) == (1, 7)


def test_a_fall_counts_at_the_edge_and_no_places_draw_a_bare_map():
    assert count_places(LAYOUT, [(3.2, -4)])[0, 3] == 1
    assert len(heat_map(LAYOUT, count_places(LAYOUT, [])).getcolors()) == 2


def test_users_text_never_becomes_markup():
    name = '"><script>'
    text = page(name, table([name], [[name]]), tag("img", alt=name), interval_chart({name: (1, 1, 1)}))
    assert "<script" not in text
    assert text.count("&quot;&gt;&lt;script&gt;") == 6


def test_a_text_table_lines_up_and_carries_no_control_characters():
    assert text_table(["Bot", "Kills"], [["a\x1b[2J", 7]]) == "Bot       Kills\na\\x1b[2J      7"
