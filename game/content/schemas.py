"""JSON Schemas, which give text editors completion and help for each kind of file."""

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema

from components.specs.applicability import Proviso
from game.common.files import write_atomically
from game.content.kinds import FORMAT, KINDS, Kind, spec_kinds


class _SpecSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        written = super().model_schema(schema)
        for proviso in getattr(schema["cls"], "applicability", ()):
            _add_proviso(written, proviso)
        return written


def _add_proviso(schema: dict[str, Any], proviso: Proviso) -> None:
    """To the help of its keys, and as a condition under which editors strike them out."""
    struck_out: dict[str, Any] = {}
    for key in proviso.keys:
        outermost, *inner = key.split(".")
        field = schema["properties"][outermost]
        field["description"] += f" {proviso.note_for(key)}"
        mark: dict[str, Any] = {"deprecated": True, "deprecationMessage": proviso.note_for(key)}
        for step in reversed(inner):
            mark = {"properties": {step: mark}}
        struck_out[outermost] = mark
    if proviso.need.lacking:
        schema.setdefault("allOf", []).append({"if": proviso.need.lacking, "then": {"properties": struck_out}})


def schema_of(kind: Kind) -> dict[str, Any]:
    schema = kind.model.model_json_schema(schema_generator=_SpecSchema)
    schema.pop("required", None)  # anything may be inherited
    schema["properties"] = _directives(kind) | schema["properties"]
    for key, (folder, _) in kind.links.items():
        _allow_link(schema, key, KINDS[folder])
    for model in (schema, *schema.get("$defs", {}).values()):
        for field in model.get("properties", {}).values():
            _tidy_field(field)
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema, "title": f"Go Dash {kind.noun}"}


def schema_files() -> dict[str, str]:
    """The text of each, by its file's name."""
    files = {}
    for kind in spec_kinds():
        files[f"{kind.noun}.json"] = json.dumps(schema_of(kind), indent=1, ensure_ascii=False) + "\n"
    return files


def write_schemas(folder: Path) -> None:
    for name, text in schema_files().items():
        write_atomically(folder / name, text)


def _allow_link(schema: dict[str, Any], key: str, linked_kind: Kind) -> None:
    """A part of another kind may be given by name, or extend one."""
    linked = schema["$defs"][linked_kind.model.__name__]
    linked["properties"] = _directives(linked_kind) | linked["properties"]
    field = schema["properties"][key]
    field["anyOf"] = [{"type": "string"}, {"$ref": field.pop("$ref")}]


def _tidy_field(field: dict[str, Any]) -> None:
    if isinstance(field.get("default"), dict):
        del field["default"]  # its own fields give theirs
    unit = field.pop("unit", "")
    if unit:
        field["description"] += f" ({unit})"


def _directives(kind: Kind) -> dict[str, Any]:
    return {
        "extends": {"type": "string", "description": f"The name in {kind.folder}/ to start from, or this file's own."},
        "format": {"const": FORMAT, "description": "The version of the file format."},
    }
