"""All sound: what each event sounds like, and the stream that plays it."""

from game.client.audio.audio import Audio

__all__ = ["Audio"]
