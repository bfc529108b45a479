"""Writes the modder's reference, the page of examples and the JSON Schemas: `python -m tools.reference`."""

from pathlib import Path

from game.content.schemas import schema_files
from tools.reference.examples_page import examples_page
from tools.reference.reference_page import reference_page

DOCS = Path(__file__).resolve().parents[2] / "docs"


def generated_files() -> dict[Path, str]:
    schemas = {DOCS / "schemas" / name: text for name, text in schema_files().items()}
    pages = {"reference.md": reference_page(), "examples.md": examples_page(DOCS / "examples" / "mods")}
    return {DOCS / name: "\n".join(lines) for name, lines in pages.items()} | schemas
