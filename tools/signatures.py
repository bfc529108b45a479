"""Conditions, actions and values, written as a modder writes them."""

import json
from typing import Any

from systems.phrases.words import REQUIRED, Entry, Parameter


def signature(entry: Entry) -> str:
    parameters = ", ".join(map(_with_default, entry.parameters))
    return f"{entry.name}({parameters})" if parameters else entry.name


def _with_default(parameter: Parameter) -> str:
    default = parameter.default
    if default is REQUIRED:
        return parameter.name
    return f"{parameter.name}={default.__name__ if callable(default) else as_written(default)}"


def as_written(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(as_written, value))}]"
    is_word = isinstance(value, str) and value[:1].isalpha()
    return value if is_word else json.dumps(value)
