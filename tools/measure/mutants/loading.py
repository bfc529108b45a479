"""Puts changed source into a running process, with no import and no compile by numba."""

import importlib
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

PROJECT = ("systems.", "game.", "tests.")


def reload(file: Path, source: str) -> None:
    """Runs `source` as the module in `file`, and hands what it makes to the modules that imported those names."""
    module_name = ".".join(file.with_suffix("").parts)
    names = vars(importlib.import_module(module_name))
    before = dict(names)
    exec(compile(source, file.resolve(), "exec"), names)
    changed = {name for name, value in before.items() if names[name] is not value}
    importers = [vars(module) for name, module in sys.modules.items() if name.startswith(PROJECT)]
    for importer in importers:
        for name in changed & importer.keys():
            if importer[name] is before[name]:
                importer[name] = names[name]
    interpret_movement()


def interpret_movement() -> None:
    """Has `Physics` run its kernels as plain Python. Compiling them for each mutant would take hours."""
    physics = importlib.import_module("systems.movement.physics")
    vars(physics)["machine_code"] = _plain_code


def _plain_code(kernel: Any, *examples: Any) -> Callable[..., Any]:
    views = {id(example): _with_fields_as_attributes(example) for example in examples}

    def run(*arguments: Any) -> Any:
        viewed = [views.get(id(argument), argument) for argument in arguments]
        return kernel.py_func(*viewed)

    return run


def _with_fields_as_attributes(value: Any) -> Any:
    """numba reads a record's fields as attributes, and so does a ctypes view of the same memory."""
    if isinstance(value, np.ndarray) and value.dtype.names:
        if value.ndim > 1:  # ctypes takes no [row, column]
            return value.view(np.recarray)
        array_type = _structure(value.dtype) * len(value)
        return array_type.from_buffer(value)
    if hasattr(value, "_make"):  # a named tuple, which may hold records
        return value._make(map(_with_fields_as_attributes, value))
    return value


_structure: Any = cache(np.ctypeslib.as_ctypes_type)
