"""What a process has used, as Linux tells it."""

from pathlib import Path

from components.errors import UserError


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
    """Of the threads that it has now, to the nanosecond. `stat` counts only hundredths of a second."""
    threads = list(Path("/proc", str(process), "task").glob("*/schedstat"))
    if not threads:
        raise UserError("this is read from `schedstat` in /proc, which this system lacks")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
