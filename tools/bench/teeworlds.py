"""Times Teeworlds 0.7. It calls its master servers, so it only ever runs in a network namespace with loopback alone."""

import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from tools.bench.usage import cpu_seconds, resident_mib

CLIENT = "teeworlds"
SERVER = "teeworlds-server"
WINDOW = ("gfx_fullscreen 0", "gfx_screen_width 1280", "gfx_screen_height 720", "gfx_vsync 0", "cl_show_welcome 0")
PRIVATE = ("sv_register 0", "bindaddr 127.0.0.1", "sv_map dm1")
# Mesa writes a line for each frame, and draws nothing of its own.
FRAME_COUNTING = {"GALLIUM_HUD": "frametime", "GALLIUM_HUD_PERIOD": "0", "GALLIUM_HUD_VISIBLE": "false"}
PATIENCE = 60
SETTLING_FRAMES = 60


class TeeworldsFigures(NamedTuple):
    launch_seconds: float
    frame_cpu_ms: float
    peak_mib: float


def measure(folder: Path, launches: int, seconds: int) -> TeeworldsFigures:
    require(CLIENT, SERVER)
    if not os.environ.get("DISPLAY"):
        raise UserError("there is no X display")
    return TeeworldsFigures(*in_own_network(__name__, folder, launches, seconds))


def require(*programs: str) -> None:
    missing = [name for name in (*programs, "unshare", "ip") if not find(name)]
    if missing:
        raise UserError(f"not installed: {', '.join(missing)}. On Debian: {' '.join(programs)} iproute2")


def in_own_network(module: str, *arguments: object) -> list[float]:
    """Runs a module, and gives the figures that it prints as JSON."""
    own_network = ["unshare", "--user", "--map-root-user", "--net"]
    inside = [sys.executable, "-P", "-m", module, *map(str, arguments)]
    done = subprocess.run([*own_network, *inside], capture_output=True, text=True)
    if done.returncode:
        raise UserError(f"it runs only in a network namespace of its own, where this happened: {done.stderr.strip()}")
    return json.loads(done.stdout)


def find(program: str) -> str:
    folders = [*os.get_exec_path(), "/usr/games", "/usr/sbin"]
    return shutil.which(program, path=os.pathsep.join(folders)) or ""


class RunningProgram:
    def __init__(self, process: subprocess.Popen[bytes], log: Path, frames: Path) -> None:
        self.process = process
        self.log = log
        self._frames = frames

    @property
    def frames(self) -> int:
        return sum(file.read_bytes().count(b"\n") for file in self._frames.glob("frametime*"))

    def wait_to_say(self, words: str) -> None:
        self._wait(lambda: words.encode() in self.log.read_bytes(), f"say {words!r}")

    def wait_to_draw(self, frames: int) -> None:
        goal = self.frames + frames
        self._wait(lambda: self.frames >= goal, "draw frames that Mesa could count")

    def _wait(self, done: Callable[[], bool], what: str) -> None:
        give_up = time.monotonic() + PATIENCE
        while not done():
            if self.process.poll() is not None or time.monotonic() > give_up:
                raise UserError(f"Teeworlds did not {what}")
            time.sleep(0.005)


def _environment(folder: Path) -> dict[str, str]:
    """With another HOME it cannot find the user's own settings, so X is told where its key is."""
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "GALLIUM_HUD_DUMP_DIR"), str(folder))
    drivers = {"SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "x11"}
    x_key = {"XAUTHORITY": os.environ.get("XAUTHORITY", str(Path.home() / ".Xauthority"))}
    return os.environ | folders | drivers | x_key | FRAME_COUNTING


@contextmanager
def running(program: str, folder: Path, *commands: str) -> Iterator[RunningProgram]:
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise UserError("refusing to start Teeworlds where there is any network but loopback")
    subprocess.run([find("ip"), "link", "set", "lo", "up"], check=True)
    log = folder / f"{program}.log"
    words = [find(program), *commands]
    with (
        log.open("wb") as output,
        subprocess.Popen(words, cwd=folder, env=_environment(folder), stdout=output, stderr=output) as process,
    ):
        try:
            yield RunningProgram(process, log, folder)
        finally:
            process.kill()


def _launch_seconds(folder: Path) -> float:
    began = time.perf_counter()
    with running(CLIENT, folder, *WINDOW) as client:
        client.wait_to_say("[client]: version")  # its loading screen ends here
        client.wait_to_draw(1)
        return time.perf_counter() - began


def measure_inside(folder: Path, launches: int, seconds: int) -> TeeworldsFigures:
    with running(SERVER, folder, *PRIVATE) as server, running(CLIENT, folder, *WINDOW, "connect 127.0.0.1") as client:
        server.wait_to_say("has entered the game")
        client.wait_to_draw(SETTLING_FRAMES)
        frames = client.frames
        cpu = cpu_seconds(client.process.pid)
        time.sleep(seconds)
        client.wait_to_draw(1)
        frame_cpu = (cpu_seconds(client.process.pid) - cpu) / (client.frames - frames)
        peak = resident_mib(client.process.pid, peak=True)
    launch_seconds = statistics.median(_launch_seconds(folder) for _ in range(launches))
    return TeeworldsFigures(launch_seconds, 1000 * frame_cpu, peak)


if __name__ == "__main__":
    _, folder, launches, seconds = sys.argv
    try:
        print(json.dumps(measure_inside(Path(folder), int(launches), int(seconds))))
    except UserError as error:
        sys.exit(str(error))
