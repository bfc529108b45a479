"""Opens the system's sound device, through miniaudio."""

import contextlib
import ctypes
import os
from collections.abc import Callable, Generator, Iterator
from functools import cache

import miniaudio
from miniaudio import Backend

from game.client.audio.stream import RATE, Frames

BACKENDS = (Backend.WASAPI, Backend.DSOUND, Backend.COREAUDIO, Backend.PULSEAUDIO, Backend.ALSA)
PERIOD_MILLISECONDS = 10
PERIODS = 3  # in the device's buffer

Source = Callable[[int], Frames]  # gives the next so many


class NoDeviceError(Exception):
    pass


class _Playback(miniaudio.PlaybackDevice):
    def __init__(self, backend: Backend) -> None:
        # miniaudio gives PulseAudio a buffer of only one period.
        period = PERIOD_MILLISECONDS * (PERIODS if backend is Backend.PULSEAUDIO else 1)
        try:
            super().__init__(
                miniaudio.SampleFormat.FLOAT32,
                sample_rate=RATE,
                buffersize_msec=period,
                callback_periods=PERIODS,
                backends=[backend],
                app_name="Go Dash",
            )
        except miniaudio.MiniaudioError:
            self.close()  # now, since Windows wants it done by the thread that opened it
            raise


class Devices:
    def __init__(self, backends: tuple[Backend, ...] = BACKENDS) -> None:
        """With GODASH_SILENT set, all is mixed as usual and thrown away."""
        silent = os.environ.get("GODASH_SILENT", "") not in ("", "0")
        self._backends = (Backend.NULL,) if silent else backends

    @contextlib.contextmanager
    def playing(self, source: Source) -> Iterator[None]:
        """Meanwhile the default device calls `source`, from a thread of its own."""
        _quieten_alsa()
        for backend in self._backends:
            with contextlib.ExitStack() as opened:
                try:
                    opened.enter_context(_Playback(backend)).start(_feeder(source))
                except miniaudio.MiniaudioError:
                    continue
                self._backends = (backend,)  # while a sound server restarts, ALSA would take the card from it
                yield
                return
        raise NoDeviceError


def _feeder(source: Source) -> Generator[bytes, int, None]:
    def feed() -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            count = yield source(count).tobytes()

    feeder = feed()
    next(feeder)
    return feeder


@cache
def _quieten_alsa() -> object:
    """It complains at length whenever it finds no card. The cache keeps alive what it is given to call instead."""
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    with contextlib.suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ignore)
    return ignore
