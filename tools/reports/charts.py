"""Charts, as inline SVG."""

from collections.abc import Mapping

from tools.reports.page import Html, tag

WIDTH, ROW, LABELS, FIGURES = 760, 30, 170, 190
INK = "#fe9f6d"


def interval_chart(rows: Mapping[str, tuple[float, float, float]], form: str = ".0f") -> Html:
    """For each label, a dot at its (value, low, high) value on a bar from low to high."""
    least = min(low for _, low, _ in rows.values())
    span = max(high for _, _, high in rows.values()) - least or 1

    def across(value: float) -> float:
        return round(LABELS + (value - least) / span * (WIDTH - LABELS - FIGURES), 1)

    shapes = []
    for index, (label, (value, low, high)) in enumerate(rows.items()):
        y = ROW * index + ROW // 2
        shapes += [
            tag("text", label, x=LABELS - 14, y=y + 5, text_anchor="end"),
            tag("line", x1=LABELS, x2=WIDTH - FIGURES, y1=y, y2=y, stroke="#2a3040"),
            tag("line", x1=across(low), x2=across(high), y1=y, y2=y, stroke=INK, stroke_width=4, opacity=0.6),
            tag("circle", cx=across(value), cy=y, r=6, fill=INK),
            tag("text", f"{value:{form}} ({low:{form}} to {high:{form}})", x=WIDTH - FIGURES + 14, y=y + 5),
        ]
    height = ROW * len(rows)
    return tag("svg", *shapes, width=WIDTH, height=height, viewBox=f"0 0 {WIDTH} {height}", role="img")
