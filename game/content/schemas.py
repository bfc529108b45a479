"""JSON Schemas, which give text editors completion and help for each kind of file."""

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from game.common.files import write_atomically
from game.content.kinds import FORMAT, KINDS, Kind


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(kind: Kind) -> dict[str, Any]:
    schema = kind.model.model_json_schema(schema_generator=_Untitled)
    schema.pop("required", None)  # anything may be inherited
    schema["properties"] = _directives(kind) | schema["properties"]
    for key, (folder, _) in kind.links.items():
        field = schema["properties"][key]
        linked = schema["$defs"][KINDS[folder].model.__name__]
        linked["properties"] = _directives(KINDS[folder]) | linked["properties"]
        field["anyOf"] = [{"type": "string"}, {"$ref": field.pop("$ref")}]
    for model in (schema, *schema.get("$defs", {}).values()):
        for field in model.get("properties", {}).values():
            if isinstance(field.get("default"), dict):
                del field["default"]  # its own fields give theirs
            if unit := field.pop("unit", ""):
                field["description"] += f" ({unit})"
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema, "title": f"Go Dash {kind.noun}"}


def schema_files() -> dict[str, str]:
    return {
        f"{kind.noun}.json": json.dumps(schema_of(kind), indent=1, ensure_ascii=False) + "\n"
        for kind in KINDS.values()
        if kind.spec
    }


def write_schemas(folder: Path) -> None:
    for name, text in schema_files().items():
        write_atomically(folder / name, text)


def _directives(kind: Kind) -> dict[str, Any]:
    return {
        "extends": {"type": "string", "description": f"The name in {kind.folder}/ to start from, or this file's own."},
        "format": {"const": FORMAT, "description": "The version of the file format."},
    }
