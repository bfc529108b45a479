"""What a process has used, as Linux tells it."""

from pathlib import Path

from components.errors import UserError

CLOCK_TICKS = 100  # a second, as /proc counts them


def _facts(process: int | str, file: str) -> str:
    try:
        return Path("/proc", str(process), file).read_text()
    except FileNotFoundError:
        raise UserError("this is read from /proc, which only Linux has") from None


def resident_mib(process: int | str = "self", peak: bool = False) -> float:
    return int(_facts(process, "status").split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) / 1024


def cpu_seconds(process: int) -> float:
    user, system = _facts(process, "stat").rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / CLOCK_TICKS
