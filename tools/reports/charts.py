"""Charts, as inline SVG."""

from collections.abc import Mapping, Sequence
from itertools import chain

from tools.reports.page import Html, tag

WIDTH = 760
ROW_HEIGHT = 30
LABELS_WIDTH = 170
FIGURES_WIDTH = 190
INK = "#fe9f6d"
AXIS_LINE = "#3a4154"
ROW_LINE = "#2a3040"


def interval_chart(
    rows: Mapping[str, tuple[float, float, float]], form: str = ".0f", marks: Sequence[float] = ()
) -> Html:
    """For each label, a dot at its (value, low, high) value on a bar from low to high. `marks` make an axis."""
    figures = list(chain(marks, *rows.values()))
    least = min(figures)
    span = max(figures) - least or 1

    def across(value: float) -> float:
        return round(LABELS_WIDTH + (value - least) / span * (WIDTH - LABELS_WIDTH - FIGURES_WIDTH), 1)

    shapes = []
    foot = ROW_HEIGHT * len(rows)
    for mark in marks:
        shapes += [
            tag("line", x1=across(mark), x2=across(mark), y1=0, y2=foot, stroke=AXIS_LINE),
            tag("text", f"{mark:{form}}", x=across(mark), y=foot + 20, text_anchor="middle", opacity=0.6),
        ]
    for index, (label, (value, low, high)) in enumerate(rows.items()):
        y = ROW_HEIGHT * index + ROW_HEIGHT // 2
        shapes += [
            tag("text", label, x=LABELS_WIDTH - 14, y=y + 5, text_anchor="end"),
            tag("line", x1=LABELS_WIDTH, x2=WIDTH - FIGURES_WIDTH, y1=y, y2=y, stroke=ROW_LINE),
            tag("line", x1=across(low), x2=across(high), y1=y, y2=y, stroke=INK, stroke_width=4, opacity=0.6),
            tag("circle", cx=across(value), cy=y, r=6, fill=INK),
            tag("text", f"{value:{form}} ({low:{form}} to {high:{form}})", x=WIDTH - FIGURES_WIDTH + 14, y=y + 5),
        ]
    height = foot + ROW_HEIGHT if marks else foot
    return tag("svg", *shapes, width=WIDTH, height=height, viewBox=f"0 0 {WIDTH} {height}", role="img")
