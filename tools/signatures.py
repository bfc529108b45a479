"""Conditions, actions and values, written as a modder writes them."""

import json
from typing import Any

from systems.ai.brains.library import Entry


def signature(entry: Entry) -> str:
    parameters = ", ".join(f"{parameter.name}={as_written(parameter.default)}" for parameter in entry.parameters)
    return f"{entry.name}({parameters})" if parameters else entry.name


def as_written(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(as_written, value))}]"
    is_word = isinstance(value, str) and value[:1].isalpha()
    return value if is_word else json.dumps(value)
