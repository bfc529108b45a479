"""Users' text, made fit for a screen, a terminal or a spreadsheet, and the small wordings that many places need."""

import unicodedata
from collections.abc import Container, Iterator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

LONGEST_FAULT = 200  # letters
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian, Sinhala and some emoji are spelt with these


def plain_text(text: str, limit: int, joiners: bool = False) -> str:
    """One line of printable characters, which can neither drive a terminal nor reverse the text round it."""
    start = text[: limit * 4]  # enough to fill the limit, and not so much that normalising is slow
    spaced = " ".join(unicodedata.normalize("NFC", start).split())
    return printable_only(spaced, joiners)[:limit].strip(" " + JOINERS)


def printable_only(text: str, joiners: bool = False) -> str:
    """Names have no `joiners`, with which two could look alike."""
    kept = JOINERS if joiners else ""
    return "".join(letter for letter in text if letter.isprintable() or letter in kept)


def printable(text: str) -> str:
    """With escapes for what would steer a terminal or break a line, so that a message can point to it."""
    return "".join(letter if letter.isprintable() else ascii(letter).strip("'") for letter in text)


def not_a_formula(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would run."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


def first_fault(error: "ValidationError") -> str:
    """Where a stored JSON file is wrong, and how."""
    first = error.errors()[0]
    route = ".".join(map(str, first["loc"]))
    fault = f"{route}: {first['msg']}" if route else first["msg"]
    return plain_text(fault, LONGEST_FAULT)


def typed_path(text: str) -> Path:
    """`~/x` is in the user's home, and `~x` is a file of that name, which Windows would take for another's home."""
    path = Path(text)
    return path.expanduser() if path.parts[:1] == ("~",) else path


def plural(number: int, noun: str) -> str:
    ending = "" if number == 1 else "s"
    return f"{number} {noun}{ending}"


def with_article(name: str) -> str:
    """For the middle of a sentence. A name with capitals past its first letter, such as BFG, keeps them."""
    words = name.replace("_", " ")
    if words[:4].lower() == "the ":
        return f"the {words[4:]}"
    return f"the {words.lower() if words[1:] == words[1:].lower() else words}"


def unused_name(name: str, taken: Container[str]) -> str:
    """A second Casual becomes Casual 2."""
    return next(choice for choice in numbered_names(name) if choice not in taken)


def numbered_names(name: str) -> Iterator[str]:
    """Casual, Casual 2, Casual 3, and so on without end."""
    yield name
    for number in count(2):
        yield f"{name} {number}"
