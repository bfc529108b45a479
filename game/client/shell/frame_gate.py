"""Keeps a worker's Python out of the frames.

Each OpenGL call and each kernel lets go of the GIL. A busy worker then takes it, and draws the frame out.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_WAIT = 0.02  # seconds in one frame, since the frame may itself be waiting for something that the worker holds


class FrameGate:
    def __init__(self) -> None:
        self._frame_end: threading.Event | None = None  # while there is a frame to wait for

    @contextmanager
    def frame(self) -> Iterator[None]:
        self._frame_end = end = threading.Event()
        try:
            yield
        finally:
            self._frame_end = None
            end.set()

    @contextmanager
    def between_frames(self) -> Iterator[None]:
        """For a worker, which meanwhile stops at its next call whenever a frame begins."""
        sys.setprofile(self._give_way)
        try:
            yield
        finally:
            sys.setprofile(None)

    def _give_way(self, *_: object) -> None:
        end = self._frame_end
        if end and not end.wait(_LONGEST_WAIT):
            self._frame_end = None
