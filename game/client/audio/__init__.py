"""All sound: what each event sounds like, and the voices that play it."""

from game.client.audio.audio import Audio

__all__ = ["Audio"]
