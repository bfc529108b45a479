"""Charts, as inline SVG."""

from collections.abc import Mapping, Sequence

from tools.reports.page import Html, tag

WIDTH = 760
ROW = 30
LABELS = 170
FIGURES = 190
INK = "#fe9f6d"


def interval_chart(
    rows: Mapping[str, tuple[float, float, float]], form: str = ".0f", marks: Sequence[float] = ()
) -> Html:
    """For each label, a dot at its (value, low, high) value on a bar from low to high. `marks` make an axis."""
    figures = [*marks, *(figure for row in rows.values() for figure in row)]
    least = min(figures)
    span = max(figures) - least or 1

    def across(value: float) -> float:
        return round(LABELS + (value - least) / span * (WIDTH - LABELS - FIGURES), 1)

    shapes = []
    foot = ROW * len(rows)
    for mark in marks:
        shapes += [
            tag("line", x1=across(mark), x2=across(mark), y1=0, y2=foot, stroke="#3a4154"),
            tag("text", f"{mark:{form}}", x=across(mark), y=foot + 20, text_anchor="middle", opacity=0.6),
        ]
    for index, (label, (value, low, high)) in enumerate(rows.items()):
        y = ROW * index + ROW // 2
        shapes += [
            tag("text", label, x=LABELS - 14, y=y + 5, text_anchor="end"),
            tag("line", x1=LABELS, x2=WIDTH - FIGURES, y1=y, y2=y, stroke="#2a3040"),
            tag("line", x1=across(low), x2=across(high), y1=y, y2=y, stroke=INK, stroke_width=4, opacity=0.6),
            tag("circle", cx=across(value), cy=y, r=6, fill=INK),
            tag("text", f"{value:{form}} ({low:{form}} to {high:{form}})", x=WIDTH - FIGURES + 14, y=y + 5),
        ]
    height = foot + ROW * bool(marks)
    return tag("svg", *shapes, width=WIDTH, height=height, viewBox=f"0 0 {WIDTH} {height}", role="img")
