"""Plays clips from a thread of its own, since starting one can take PulseAudio many milliseconds."""

import contextlib
import logging
import queue
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

import arcade  # noqa: F401  (first, or importing pyglet.media would open a window of its own)
import numpy as np
from numpy.typing import NDArray
from pyglet import media
from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

from game.client.audio.mixer import RATE

MAX_VOICES = 32
MAX_WAITING = 4  # a sound that waits longer than this many others is too late to be of use
PULSE_LEAST_SECONDS = 1.0  # PulseAudio leaves a shorter clip silent
TAIL_SECONDS = 0.25  # for the last of a clip to get through the device's buffers

Render = Callable[[], NDArray[np.int16]]

log = logging.getLogger(__name__)


class SoundClip(StaticMemorySource):
    def get_queue_source(self) -> "SoundClip":
        """Each is played once, so it needs no copy."""
        return self


class Voice(media.Player):
    def __init__(self, frames: NDArray[np.int16]) -> None:
        super().__init__()
        self.queue(SoundClip(frames.tobytes(), AudioFormat(2, 16, RATE)))
        self.play()

    def delete(self) -> None:
        """OpenAL's buffers are lost unless a voice that is cut short hands them back first."""
        output = self._audio_player
        if output is not None:
            output.stop()
            output.clear()
        super().delete()

    def on_eos(self) -> None:
        """This comes on the main thread, which must leave the voice to the speaker's."""


class PlayingVoice(NamedTuple):
    ends_at: float
    voice: media.Player


class Speaker:
    def __init__(self, least_seconds: float = 0.0, voice: Callable[[NDArray[np.int16]], media.Player] = Voice) -> None:
        self._least_frames = round(least_seconds * RATE)
        self._voice = voice
        self._waiting: queue.Queue[Render | None] = queue.Queue(MAX_WAITING)
        self._playing: list[PlayingVoice] = []
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
        self._thread.start()

    @classmethod
    def open(cls) -> "Speaker | None":
        """None where there is no sound device."""
        driver = type(media.get_audio_driver()).__name__
        if driver in ("NoneType", "SilentDriver"):
            return None
        return cls(PULSE_LEAST_SECONDS if driver == "PulseAudioDriver" else 0.0)

    def say(self, render: Render) -> None:
        with contextlib.suppress(queue.Full):
            self._waiting.put_nowait(render)

    def _run(self) -> None:
        complained = False
        while render := self._waiting.get():
            try:
                self._start(render())
            except Exception as error:  # each driver has errors of its own, as when headphones are pulled out
                if not complained:
                    log.warning("A sound could not be played: %s", error)
                complained = True
        self._release(len(self._playing))

    def _start(self, frames: NDArray[np.int16]) -> None:
        if not len(frames):
            return
        now = time.monotonic()
        self._playing.sort(key=lambda playing: playing.ends_at)
        finished = sum(playing.ends_at <= now for playing in self._playing)
        too_many = len(self._playing) + 1 - MAX_VOICES
        self._release(max(finished, too_many))  # the nearest to its end gives way
        ends_at = now + len(frames) / RATE + TAIL_SECONDS
        if len(frames) < self._least_frames:
            frames = np.pad(frames, ((0, self._least_frames - len(frames)), (0, 0)))
        self._playing.append(PlayingVoice(ends_at, self._voice(frames)))

    def _release(self, count: int) -> None:
        leaving = self._playing[:count]
        self._playing = self._playing[count:]
        for playing in leaving:
            playing.voice.delete()

    def close(self) -> None:
        if self._thread.is_alive():
            self._waiting.put(None)
            self._thread.join()
