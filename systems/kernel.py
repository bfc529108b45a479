"""Compiles hot functions with numba."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numba
import numpy as np

from systems.kernel_cache import keep_on_disk
from systems.kernel_compiler import InnerCompiler, KernelCompiler

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any  # one element of a structured array, whose fields a kernel reads and writes as attributes

# In a kernel, `int` keeps a number's width, and a function is compiled again for each width that it is given.
as_index: Any = np.intp

_ROOT = Path(__file__).resolve().parents[1]
_FOUNDATION = [
    Path(__file__),
    Path(__file__).with_name("kernel_compiler.py"),
    *(_ROOT / "components" / f"{name}.py" for name in ("body", "command", "tiles", "units")),
    _ROOT / "systems" / "sight.py",
    *sorted((_ROOT / "systems" / "movement").glob("*.py")),
]
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
_INNER_OPTIONS = _OPTIONS | {"no_cpython_wrapper": True, "_nrt": False, "pipeline_class": InnerCompiler}
_machine_codes: dict[object, Any] = {}


@cache
def source_key(folder: Path, every_file: bool = False) -> str:
    """A digest of the movement code and of the files in `folder`: all of them, or those that import this module."""
    sources = [file.read_bytes() for file in _FOUNDATION]
    neighbours = [file.read_bytes() for file in sorted(folder.glob("*.py"))]
    sources += [text for text in neighbours if every_file or b"systems.kernel" in text]
    return hashlib.sha256(b"".join(sources)).hexdigest()[:12]


def kernel(function: Function) -> Function:
    """For functions that Python calls. They release the GIL, so workers can run them during play."""
    return _cached(function, _nrt=True)


def in_place_kernel(function: Function) -> Function:
    """As `kernel`, for one that makes no arrays. Counting references to many arrays is slow to compile and to run."""
    return _cached(function, _nrt=False, pipeline_class=KernelCompiler)


def _cached(function: Function, **options: Any) -> Function:
    # numba names its cache files after the function, and misses changes to callees in other files.
    function.__qualname__ += "_" + source_key(Path(function.__globals__["__file__"]).resolve().parent)
    compiled = numba.njit(nogil=True, **_OPTIONS, **options)(function)
    keep_on_disk(compiled)
    return compiled


def machine_code(compiled: Function, *examples: Any) -> Function:
    """A kernel for arguments of these types alone, which spares numba working the types out again at each call."""
    key = compiled, _type_key(examples)
    if key not in _machine_codes:
        _machine_codes[key] = compiled.compile(tuple(map(numba.typeof, examples)))  # type: ignore[attr-defined]
    return _machine_codes[key]


def _type_key(value: Any) -> object:
    """All that decides numba's type for a value. Asking numba takes milliseconds."""
    if isinstance(value, np.ndarray):
        return value.dtype, value.ndim, value.flags.num
    if isinstance(value, tuple):
        return type(value), *map(_type_key, value)
    return type(value)


def inner(function: Function) -> Function:
    """For functions that only kernels call, and that make no arrays: no wrapper to compile, no reference counts."""
    return numba.extending.register_jitable(forceinline=True, **_INNER_OPTIONS)(function)


def large_inner(function: Function) -> Function:
    """As `inner`, but its callers share one copy of its code, and so compile sooner."""
    return numba.extending.register_jitable(forceinline=False, **_INNER_OPTIONS)(function)
