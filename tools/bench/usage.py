"""What a process has used, as Linux tells it."""

from pathlib import Path

from components.errors import UserError

CLOCK_TICKS = 100  # a second, as /proc counts them
# Places among the fields of `stat` that follow the name.
USER_TIME = 11
SYSTEM_TIME = 12


def _read_proc(process: int | str, file: str) -> str:
    try:
        return Path("/proc", str(process), file).read_text()
    except FileNotFoundError:
        raise UserError("this is read from /proc, which only Linux has") from None


def resident_mib(process: int | str = "self", peak: bool = False) -> float:
    lines = _read_proc(process, "status").splitlines()
    status = dict(line.split(":", 1) for line in lines)
    kibibytes = status["VmHWM" if peak else "VmRSS"].removesuffix("kB")
    return int(kibibytes) / 1024


def cpu_seconds(process: int) -> float:
    _, _, after_the_name = _read_proc(process, "stat").rpartition(")")
    fields = after_the_name.split()
    return (int(fields[USER_TIME]) + int(fields[SYSTEM_TIME])) / CLOCK_TICKS
