"""The main loop, which is pyglet's own on every system.

Only that loop finishes launching a Mac app, and on M1 Macs nothing else gets events for long. It calls `idle`, gives
the system a turn to deliver events, and starts again. So `idle` shows a frame and then waits, and input is read just
before the next frame: the crosshair is never late.
"""

import time
from typing import Protocol

import pyglet.app
import pyglet.clock

_LONGEST_FLOOD = 0.05  # seconds of events without a break, after which a frame is shown all the same


class FrameSource(Protocol):
    @property
    def running(self) -> bool: ...
    @property
    def frame_rate(self) -> float: ...
    def show_frame(self, dt: float) -> None: ...
    def has_more_events(self) -> bool: ...
    def listen(self) -> None: ...


class FrameLoop(pyglet.app.EventLoop):
    def __init__(self, source: FrameSource) -> None:
        super().__init__()
        self._source = source
        self._began_at = self._woke_at = time.perf_counter()
        self._in_frame = False
        self._error: BaseException | None = None

    def run_frames(self) -> None:
        """For as long as the source is running."""
        pyglet.app.event_loop = self
        self._source.listen()
        self.run(None)
        if self._error:
            raise self._error

    def idle(self) -> float:
        """The answer is how long the system may wait for events."""
        if self._in_frame or self.has_exit:  # a frame that resizes the window may be asked for another
            return 0
        self._in_frame = True
        try:
            if self._source.running and not self._is_taking_events():
                self._show_frame_and_wait()
        except BaseException as error:  # raised inside a system's own loop, it would be lost
            self._error = error
        self._in_frame = False
        if self._error or not self._source.running:
            self.exit_blocking()
            self.exit()
        else:
            # Windows keeps its turn for as long as the title bar is held or its menu is open, but it serves timers.
            pyglet.app.platform_event_loop.set_timer(self.idle, 0)
        return 0

    def enter_blocking(self) -> None:
        """pyglet calls this as the window is moved or resized on Windows. Its own would draw empty frames."""
        self.idle()

    def _is_taking_events(self) -> bool:
        return self._source.has_more_events() and time.perf_counter() < self._woke_at + _LONGEST_FLOOD

    def _show_frame_and_wait(self) -> None:
        now = time.perf_counter()
        _show_frame(self._source, now - self._began_at)
        self._began_at = now
        due_at = self._woke_at + 1 / self._source.frame_rate  # the system's turn counts as part of the frame
        time.sleep(max(0, due_at - time.perf_counter()))
        self._woke_at = time.perf_counter()


def take_turn(source: FrameSource, dt: float) -> None:
    """Takes the events and shows a frame, as the loop does, but with no wait."""
    source.listen()
    pyglet.app.platform_event_loop.step(0)
    while source.has_more_events():
        pyglet.app.platform_event_loop.step(0)
    _show_frame(source, dt)


def _show_frame(source: FrameSource, dt: float) -> None:
    pyglet.clock.tick()  # pyglet puts off work to it, such as freeing voices, and counts on its being ticked
    source.show_frame(dt)
