import json
import re

import pytest

from game.content.kinds import spec_kinds
from tools.reference import DOCS, generated_files
from tools.reference.examples_page import examples


def test_the_reference_and_the_schemas_are_fresh():
    files = generated_files()
    stale = [path.name for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text]
    assert not stale, "run `python -m tools.reference`"
    assert set((DOCS / "schemas").iterdir()) <= files.keys()


def schema(noun):
    return json.loads((DOCS / f"schemas/{noun}.json").read_text("utf-8"))


def test_a_schema_allows_inheritance_and_names_for_parts():
    bot = schema("bot")
    map = schema("map")
    assert "required" not in map
    assert "extends" in map["properties"]
    assert {"type": "string"} in bot["properties"]["hands"]["anyOf"]
    assert bot["$defs"]["SensesSpec"]["properties"]["reaction"]["description"].endswith("(seconds)")


@pytest.mark.parametrize("example", list(examples(DOCS / "examples" / "mods")), ids=lambda example: example.name)
def test_each_example_is_short_and_its_command_plays(example, godash, monkeypatch):
    monkeypatch.chdir(DOCS.parent)
    assert sum(len(file.read_text().splitlines()) for file in example.files) < 40
    status, _ = godash("sim", *example.options.split(), "--bots", "regular,casual", "--seconds", 2, "--seed", 1)
    assert status == 0


def keys_within(schema):
    """Every key that a schema names, at any depth."""
    return {key for model in (schema, *schema.get("$defs", {}).values()) for key in model.get("properties", {})}


@pytest.mark.parametrize("kind", spec_kinds(), ids=lambda kind: kind.noun)
def test_every_key_can_be_found_in_the_reference(kind):
    page = (DOCS / "reference.md").read_text("utf-8")
    assert [key for key in keys_within(schema(kind.noun)) if not re.search(rf"[`.]{key}[`:]", page)] == []


def test_a_key_is_given_with_its_default_its_range_and_where_it_applies():
    page = (DOCS / "reference.md").read_text("utf-8")
    assert "| `dash_time: 0.15` | How long a dash lasts. *(0.02 to 0.6 seconds)* |" in page
    assert "| `reach`, `arc` | `behaviour` is `swing` |" in page
