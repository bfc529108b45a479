"""Keeps a sound device playing. Only its own threads touch the device, so one that sticks holds up nothing."""

import contextlib
import logging
import queue
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from game.client.audio.device import Devices, NoDeviceError
from game.client.audio.stream import Frames, Stream

LOST_SECONDS = 2.0  # a device that has taken nothing for so long is opened afresh
LATE_SECONDS = 0.3  # a sound that has waited for so long is of no use
CLOSING_SECONDS = 0.5
MAX_WAITING = 64

Render = Callable[[], Frames]
Clock = Callable[[], float]

log = logging.getLogger(__name__)


class _Request(NamedTuple):
    at: float
    render: Render


class _Opening:
    """One opening of the device, and the thread that mixes for it."""

    def __init__(self, devices: Devices, clock: Clock) -> None:
        self._clock = clock
        self._stream = Stream()
        self._waiting: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._connecting = True
        self._alive_at = clock()
        self.thread = threading.Thread(target=self._run, args=(devices,), name="sound", daemon=True)
        self.thread.start()

    @property
    def lost(self) -> bool:
        return not self._connecting and self._clock() - self._alive_at > LOST_SECONDS

    def say(self, render: Render) -> None:
        if self._waiting.qsize() < MAX_WAITING:
            self._waiting.put(_Request(self._clock(), render))

    def stop(self) -> None:
        self._waiting.put(None)

    def _run(self, devices: Devices) -> None:
        with contextlib.ExitStack() as opened:
            try:
                opened.enter_context(devices.playing(self._take))
            except NoDeviceError:
                log.debug("There is no sound device")
                return
            finally:
                self._alive_at = self._clock()
                self._connecting = False
            while request := self._waiting.get():
                # What is added while the device stalls would all burst out together.
                if self._clock() - min(request.at, self._alive_at) < LATE_SECONDS:
                    self._stream.add(request.render())

    def _take(self, count: int) -> Frames:
        self._alive_at = self._clock()
        return self._stream.take(count)


class Speaker:
    """Silent while there is no device. It looks for one again as long as there is something to play."""

    def __init__(self, devices: Devices | None = None, clock: Clock = time.monotonic) -> None:
        self._devices = devices or Devices()
        self._clock = clock
        self._opening = _Opening(self._devices, clock)

    def say(self, render: Render) -> None:
        if self._opening.lost:
            self._opening.stop()
            self._opening = _Opening(self._devices, self._clock)
        self._opening.say(render)

    def close(self) -> None:
        self._opening.stop()
        self._opening.thread.join(CLOSING_SECONDS)
