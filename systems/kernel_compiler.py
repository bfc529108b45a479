"""Has numba optimise a kernel once, whole. It uses numba's private parts, for which pyproject.toml caps its version.

Left to itself, numba optimises each inner function with all that it calls, and makes machine code for it that nothing
runs, before doing the same for its caller.
"""

from graphlib import TopologicalSorter
from typing import Any

from llvmlite import binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.targetconfig import ConfigStack


class _KernelLibrary(JITCodeLibrary):
    """For code without reference counts, which are what numba's other rounds of optimising are for."""

    def _optimize_functions(self, module: Any) -> None:
        """Only puts variables in registers, which leaves far less to link and to inline."""
        module.data_layout = self._codegen._data_layout
        passes = llvm.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_simplify_cfg_pass()
        passes.run(module, self._codegen._pass_builder())

    def _optimize_final_module(self) -> None:
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)


class _InnerLibrary(_KernelLibrary):
    """Holds one function's code until a kernel needs it, and never gives it to the engine."""

    @property
    def codegen(self) -> Any:
        return self if self._finalized else self._codegen

    def set_env(self, name: str, environment: object) -> None:
        """numba asks this of `codegen` last of all, which would write to where the engine had put the code."""

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        own, *callees = map(JITCodeLibrary._get_module_for_linking, self._callers_first())
        whole = own.clone()
        for callee in callees:
            whole.link_in(callee, preserve=True)
        return whole

    def _callers_first(self) -> list[JITCodeLibrary]:
        """Itself and all that it leads to. The linker takes in only what something before has called."""
        calls = {}
        waiting = [self]
        while waiting:
            library = waiting.pop()
            if isinstance(library, _InnerLibrary) and library not in calls:
                calls[library] = library._linking_libraries
                waiting += calls[library]
        return [*TopologicalSorter(calls).static_order()][::-1]


class KernelCompiler(Compiler):
    library_class: type[JITCodeLibrary] = _KernelLibrary

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library_class(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)

    def define_pipelines(self) -> Any:
        # A function is compiled again for each set of these that its callers have.
        seen_by_callees = ConfigStack().top()
        seen_by_callees.forceinline = False
        seen_by_callees.release_gil = False
        seen_by_callees.no_cpython_wrapper = True
        return super().define_pipelines()


class InnerCompiler(KernelCompiler):
    library_class = _InnerLibrary
