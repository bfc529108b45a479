"""The reference: every key of every file, and every word of brains and rules."""

from collections.abc import Iterator

from game.content.kinds import spec_kinds
from tools.reference.keys import key_sections
from tools.reference.words import brain_sections, rule_sections

INTRODUCTION = """\
# Reference for modders

`python -m tools.reference` makes this page and [schemas/](schemas) from the specs; do not edit them.

Each key is shown with its default, if it has one. A *share* is from 0 to 1, `NAME` is a name of your own, and `[]` is
each item of a list. Any file may also have `extends`, to start from another of its kind, and `format: 1`. All but
tuning, hands and moves take a `name` to show players, and a one-line `description`.
`godash check` warns of a key that is given where it does not apply.
"""


def reference_page() -> Iterator[str]:
    headings = [*(kind.folder for kind in spec_kinds()), "words for brains", "words for rules"]
    yield INTRODUCTION
    yield ", ".join(f"[{heading.capitalize()}](#{heading.replace(' ', '-')})" for heading in headings) + "\n"
    yield from key_sections()
    yield from brain_sections()
    yield from rule_sections()
