"""Keeps compiled kernels on disk. It uses numba's private parts, for which pyproject.toml caps its version."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from llvmlite import binding as llvm
from numba.core.caching import CompileResultCacheImpl, FunctionCache, InTreeCacheLocator
from numba.core.runtime import rtsys

from systems.baseline import FOLDER_VARIABLE

log = logging.getLogger(__name__)


def keep_on_disk(compiled: Any) -> None:
    try:
        compiled._cache = _ForgivingCache(compiled.py_func, compiled.targetoptions["_nrt"])
    except RuntimeError:
        _warn("There is no folder to keep the compiled physics in, so it is compiled at each start.")


def awaits_caching(compiled: Any) -> bool:
    """Whether a kernel is neither in memory nor on disk for this CPU, and has somewhere on disk to go."""
    if compiled.overloads or not isinstance(compiled._cache, _ForgivingCache):
        return False
    return compiled.targetctx.codegen().magic_tuple() not in compiled._cache.targets()


class _GivenFolder(InTreeCacheLocator):
    """One folder for all kernels, which may be moved and may be read-only, as a download's is."""

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> "_GivenFolder | None":
        return cls(function, file) if os.environ.get(FOLDER_VARIABLE) else None

    def get_cache_path(self) -> str:
        return os.environ[FOLDER_VARIABLE]

    def get_source_stamp(self) -> None:
        """A kernel's name already holds a digest of its sources."""


class _Storage(CompileResultCacheImpl):
    _locator_classes = (_GivenFolder, *CompileResultCacheImpl._locator_classes)

    def reduce(self, result: Any) -> Any:
        """Leaves out the bitcode, which is large, and from which loading takes only the functions' names."""
        (name, kind, (machine_code, _bitcode)), *rest = super().reduce(result)
        names = [function.name for function in result.library.get_defined_functions()]
        stubs = llvm.parse_assembly("".join(f'define void @"{name}"() {{ ret void }}' for name in names))
        return (name, kind, (machine_code, stubs.as_bitcode())), *rest


class _ForgivingCache(FunctionCache):
    """A full disk or a damaged file costs a compile and a warning. numba's own cache would raise, at every start."""

    _impl_class = _Storage

    def __init__(self, function: Callable[..., Any], makes_arrays: bool) -> None:
        super().__init__(function)
        self._makes_arrays = makes_arrays

    def load_overload(self, signature: Any, context: Any) -> Any:
        # numba would first import all that a compile needs, and compile its runtime for arrays, which takes 20 MiB.
        if self._makes_arrays:
            rtsys.initialize(context)
        load = self._load_overload
        try:
            with self._guard_against_spurious_io_errors():
                if loaded := load(signature, context):
                    loaded.library._shared_module = None  # so that numba refuses to link its stubs into a caller
                return loaded
        except Exception as error:  # a damaged pickle may raise anything
            _warn(f"The compiled physics in {self.cache_path} could not be read ({error!r}), so it is compiled again.")
            with suppress(OSError):  # saving will fail too, and say so
                self.flush()
        return None

    def save_overload(self, *entry: Any) -> None:
        try:
            super().save_overload(*entry)
        except Exception as error:
            reason = error.strerror if isinstance(error, OSError) else repr(error)
            _warn(f"The compiled physics could not be kept in {self.cache_path} ({reason}).")

    def targets(self) -> set[object]:
        """The systems and CPUs for which it holds code."""
        load = self._cache_file._load_index
        try:
            index = load()
        except Exception:  # loading the kernel will meet the same, and say so
            return set()
        return {target for _signature, target, _bytecode in index}


@cache
def _warn(text: str) -> None:
    """Once, though every kernel meets the same."""
    log.warning("%s", text)
