"""One-file HTML pages. Every plain string is escaped, so users' names stay text."""

import base64
import io
from collections.abc import Iterable, Sequence
from html import escape

from PIL import Image

from game.common.outputs import OutputKind, head_of

NEVER_CLOSED = ("img", "meta")
STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; background: #171b26; color: #e8ecf4; max-width: 70rem;
       margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #3a4154 }
p, figcaption { color: #aeb6c8 }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .8rem; text-align: right; border-bottom: 1px solid #2a3040 }
th:first-child, td:first-child { text-align: left }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(20rem, 1fr)); gap: 1rem }
figure { margin: 0 }
img, svg { max-width: 100%; height: auto }
svg text { fill: #e8ecf4; font-size: 14px }
"""


class Html(str):
    """Text that is already markup."""


def _escaped(value: object) -> str:
    return value if isinstance(value, Html) else escape(str(value))


def _attribute(key: str, value: object) -> str:
    name = key.rstrip("_").replace("_", "-")
    return f' {name}="{escape(str(value))}"'


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """An element. In attribute names `_` stands for `-`, and a trailing one is dropped, as in `class_`."""
    opening = name + "".join(_attribute(key, value) for key, value in attributes.items())
    if name in NEVER_CLOSED:
        return Html(f"<{opening}>")
    inside = "".join(_escaped(child) for child in children)
    return Html(f"<{opening}>{inside}</{name}>")


def page(title: str, *parts: object) -> str:
    viewport = tag("meta", name="viewport", content="width=device-width")
    head = tag("head", tag("meta", charset="utf-8"), viewport, tag("title", title), tag("style", Html(STYLE)))
    return "<!doctype html>\n" + tag("html", head, tag("body", tag("h1", title), *parts), lang="en")


def page_kind(noun: str, *titles: str) -> OutputKind:
    """The pages of these titles. One that someone wrote or rearranged begins otherwise."""
    openings = tuple(page(title).partition("<style>")[0].encode() for title in titles)
    return OutputKind(noun, lambda path: head_of(path).startswith(openings))


def _table_row(cell_tag: str, cells: Sequence[object]) -> Html:
    return tag("tr", *(tag(cell_tag, cell) for cell in cells))


def table(heads: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    body = [_table_row("td", row) for row in rows]
    return tag("div", tag("table", _table_row("th", heads), *body), class_="scroll")


def figure(picture: Image.Image, caption: str) -> Html:
    png = io.BytesIO()
    picture.quantize().save(png, "PNG")
    source = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
    return tag("figure", tag("img", src=source, alt=caption), tag("figcaption", caption))


def gallery(figures: Iterable[Html]) -> Html:
    return tag("div", *figures, class_="gallery")
