"""Kernels for any CPU that can run the game, rather than for this one. A download ships them."""

import platform
from pathlib import Path

FOLDER_VARIABLE = "GODASH_KERNELS"
X86_BASELINE = "x86-64-v2"  # SSE4.2, the least that numpy runs on


def baseline_environment(folder: Path) -> dict[str, str]:
    """Has a process read and write such kernels in `folder`. It must be set before numba is imported."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return {
        FOLDER_VARIABLE: str(folder),
        "NUMBA_CPU_NAME": X86_BASELINE if is_x86 else "generic",
        "NUMBA_CPU_FEATURES": "+64bit" if is_x86 else "+neon",  # Windows cannot pass on an empty value
    }
