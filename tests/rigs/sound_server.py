"""A PulseAudio server of our own with no sound card, and a record of what it is given to play."""

import os
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

RATE = 48_000
FRAME_BYTES = 8  # two floats, so that what is over full scale shows
_FORMAT = ("format=float32le", f"rate={RATE}", "channels=2")


class Recording(NamedTuple):
    frames: np.ndarray
    heard_at: np.ndarray  # by `time.perf_counter`, for each frame


class SoundServer:
    """Programs find it through `address`, as their PULSE_SERVER."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._socket = folder / "socket"
        self.address = f"unix:{self._socket}"
        self._pieces: list[tuple[float, bytes]] = []

    def start(self) -> None:
        home = str(self._folder)
        environment = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home}
        self._socket.unlink(missing_ok=True)
        self._server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"),
                f"--load=module-null-sink norewinds=1 {' '.join(_FORMAT)}",
                f"--load=module-native-protocol-unix auth-anonymous=1 socket={self._socket}",
            ],
            env=environment,
            stderr=subprocess.DEVNULL,
        )
        while not self._socket.exists():
            if self._server.poll() is not None:
                raise RuntimeError("pulseaudio did not start")
            time.sleep(0.02)
        self._recorder = subprocess.Popen(
            ["parec", f"--server={self.address}", "--latency-msec=5", *(f"--{part}" for part in _FORMAT)],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        recording = threading.Event()
        self._reader = threading.Thread(target=self._record, args=(recording,), daemon=True)
        self._reader.start()
        recording.wait(30)

    def stop(self) -> None:
        """With no farewell, as in a crash."""
        for process in (self._server, self._recorder):
            process.kill()
            process.wait()
        self._reader.join()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    def take_recording(self) -> Recording:
        """All since it was last taken."""
        pieces = self._pieces
        self._pieces = []
        frames = np.frombuffer(b"".join(data for _, data in pieces), "<f4").reshape(-1, 2)
        lengths = [len(data) // FRAME_BYTES for _, data in pieces]
        return Recording(frames, np.repeat([at for at, _ in pieces], lengths))

    def _record(self, recording: threading.Event) -> None:
        with self._recorder.stdout as pipe:
            while data := pipe.read(FRAME_BYTES * RATE // 500):
                self._pieces.append((time.perf_counter(), data))
                recording.set()
