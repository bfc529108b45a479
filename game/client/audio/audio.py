"""What the rest of the game asks for sound."""

from collections.abc import Iterable
from functools import partial

from components.config import Rules
from components.snapshot import Snapshot
from components.units import TICK_RATE, Point
from game.client.audio.cues import Cue, clock_cues, event_cues
from game.client.audio.mixer import Mixer, Note, ears
from game.client.audio.speaker import Speaker
from game.content import Content

MOST_AT_ONCE = 6
FAINTEST = 0.02


class Audio:
    """Silent where there is no sound device."""

    def __init__(self, content: Content, speaker: Speaker | None = None) -> None:
        self._mixer = Mixer(content)
        self._speaker = speaker or Speaker.open()
        self._effects = self._interface = 1.0
        self._heard: Snapshot | None = None

    def set_volumes(self, master: float, effects: float = 1.0, interface: float = 1.0) -> None:
        """Each from 0 to 1. `effects` is for the world, and `interface` for menus and announcements."""
        self._effects = master * effects
        self._interface = master * interface

    def reload(self, content: Content) -> None:
        self._mixer = Mixer(content)

    def play(self, name: str) -> None:
        self._sound([Cue(name)], (0, 0))

    def take(self, snapshot: Snapshot, rules: Rules, listener: Point, viewer: int | None = None) -> None:
        """Call once for each tick. Hits, flag news and the result are told from the viewer's side."""
        before = self._heard
        self._heard = snapshot
        if before and not 0 <= snapshot.tick - before.tick < TICK_RATE:
            before = None  # a seek, or another match
        if self._speaker:
            self._sound([*clock_cues(before, snapshot, viewer), *event_cues(snapshot, rules, viewer)], listener)

    def _sound(self, cues: Iterable[Cue], listener: Point) -> None:
        """Plays the loudest few. Of five pellets that strike together, one is enough."""
        loudest: dict[str, Note] = {}
        for sound, at, spare in cues:
            (left, right), volume = (ears(listener, at), self._effects) if at else ((1, 1), self._interface)
            note = Note(sound, spare, left * volume, right * volume, at is not None)
            rival = loudest.get(sound)
            if max(left, right) > FAINTEST and note.left + note.right > (rival.left + rival.right if rival else 0):
                loudest[sound] = note
        if loudest and self._speaker:
            notes = sorted(loudest.values(), key=lambda note: (note.varied, -note.left - note.right))
            self._speaker.say(partial(self._mixer.mix, notes[:MOST_AT_ONCE]))

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
