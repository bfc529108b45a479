"""Keeps the last shots and jumps of a match from pressing the buttons of whatever follows it."""

import math

from game.client.shell.keys import Press

REST_SECONDS = 0.8


class TriggerGuard:
    """Armed by play, until the game's controls have been left alone for a moment."""

    def __init__(self) -> None:
        self._rested = math.inf

    @property
    def armed(self) -> bool:
        return self._rested < REST_SECONDS

    def update(self, dt: float) -> None:
        self._rested += dt

    def note_play(self, press: Press) -> None:
        if press.action:
            self._rested = 0.0

    def disarm(self) -> None:
        self._rested = math.inf

    def catches(self, press: Press) -> bool:
        """For a press on a menu. Someone who is still jumping or firing has not chosen anything."""
        caught = self.armed and press.action not in ("", "restart")
        if caught:
            self._rested = 0.0
        return caught
