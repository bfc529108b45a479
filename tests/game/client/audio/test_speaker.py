import queue
import threading
from contextlib import contextmanager

import numpy as np
import pytest
from miniaudio import Backend

from game.client.audio.device import Devices, NoDeviceError
from game.client.audio.speaker import LATE_SECONDS, LOST_SECONDS, MAX_WAITING, Speaker
from game.client.audio.stream import RATE

PATIENCE = 30


class Socket:
    """Stands in for the devices and the clock. Nothing is played until the test listens."""

    def __init__(self):
        self.now = 0.0
        self.plugged = True
        self.sticks = ""
        self.freed = threading.Event()
        self.tries = queue.SimpleQueue()
        self.closings = queue.SimpleQueue()

    def speaker(self):
        speaker = Speaker(self, lambda: self.now)
        self.await_try()
        return speaker

    def await_try(self):
        self.source, self.thread = self.tries.get(timeout=PATIENCE)
        if not self.plugged:
            self.thread.join(PATIENCE)

    @contextmanager
    def playing(self, source):
        self.tries.put((source, threading.current_thread()))
        if not self.plugged:
            raise NoDeviceError
        self._step("opening")
        yield
        self._step("closing")
        self.closings.put(source)

    def _step(self, step):
        if self.sticks == step:
            self.freed.wait()

    def loudest_after(self, speaker):
        """Once it has mixed all that it was given."""
        speaker.close()
        self.thread.join(PATIENCE)
        return self.source(RATE).max()


@pytest.fixture
def socket():
    socket = Socket()
    yield socket
    socket.freed.set()


def pip():
    return np.full((100, 2), 1 / 128, np.float32)


def test_every_sound_of_a_burst_is_played(socket):
    speaker = socket.speaker()
    for _ in range(MAX_WAITING):
        speaker.say(pip)
    assert socket.loudest_after(speaker) == MAX_WAITING / 128
    assert socket.closings.qsize() == 1


def await_mixing(speaker):
    mixed = threading.Event()
    speaker.say(lambda: mixed.set() or pip() * 0)
    assert mixed.wait(PATIENCE)


def test_a_device_that_plays_is_kept(socket):
    speaker = socket.speaker()
    await_mixing(speaker)
    socket.now += 10 * LOST_SECONDS
    socket.source(480)
    speaker.say(pip)
    assert socket.loudest_after(speaker) == 1 / 128
    assert socket.tries.empty()


def test_sounds_do_not_pile_up_while_the_device_stalls(socket):
    speaker = socket.speaker()
    await_mixing(speaker)
    socket.now += 2 * LATE_SECONDS
    speaker.say(pip)
    assert socket.loudest_after(speaker) == 0


@pytest.mark.parametrize("sticks", ["", "closing"])
def test_a_lost_device_is_opened_afresh_by_the_next_sound(socket, sticks):
    socket.sticks = sticks
    speaker = socket.speaker()
    await_mixing(speaker)
    socket.now += 2 * LOST_SECONDS
    speaker.say(pip)
    socket.await_try()
    socket.freed.set()
    assert socket.loudest_after(speaker) == 1 / 128
    assert socket.closings.get(timeout=PATIENCE) != socket.closings.get(timeout=PATIENCE)


def test_with_no_device_it_looks_again_now_and_then_and_plays_only_what_is_new(socket):
    socket.plugged = False
    speaker = socket.speaker()
    for _ in range(1000):
        speaker.say(pip)
    assert socket.tries.empty()
    socket.plugged = True
    socket.now += 2 * LOST_SECONDS
    speaker.say(pip)
    socket.await_try()
    assert socket.loudest_after(speaker) == 1 / 128


@pytest.mark.parametrize("sticks", ["opening", "closing"])
def test_closing_leaves_a_stuck_device_behind(socket, sticks, monkeypatch):
    monkeypatch.setattr("game.client.audio.speaker.CLOSING_SECONDS", 0.01)
    socket.sticks = sticks
    speaker = socket.speaker()
    for _ in range(1000):
        speaker.say(pip)
    speaker.close()
    assert socket.thread.is_alive()
    assert socket.thread.daemon


def test_miniaudio_asks_for_frames_through_the_first_back_end_that_works():
    asked = queue.SimpleQueue()

    def source(count):
        asked.put(count)
        return np.zeros((count, 2), np.float32)

    with Devices((Backend.WEBAUDIO, Backend.NULL)).playing(source):
        counts = [asked.get(timeout=PATIENCE) for _ in range(5)]
    assert counts == [RATE // 100] * 5


def test_no_back_end_that_works_is_no_device(monkeypatch):
    monkeypatch.delenv("GODASH_SILENT", raising=False)
    with pytest.raises(NoDeviceError), Devices((Backend.WEBAUDIO,)).playing(lambda count: pip()):
        pass
