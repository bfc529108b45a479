"""What the rest of the game asks for sound."""

from collections.abc import Iterable
from functools import partial

from components.config import Rules
from components.snapshot import Snapshot
from components.units import TICK_RATE, Point
from game.client.audio.cues import Cue, clock_cues, effect_cues, event_cues, proximity_cues
from game.client.audio.mixer import Mixer, Note, ears
from game.client.audio.mode_cues import mode_cues
from game.client.audio.speaker import Speaker
from game.content import Content

FAINTEST = 0.02


class Audio:
    """Silent where there is no sound device."""

    def __init__(self, content: Content, speaker: Speaker | None = None) -> None:
        self.reload(content)
        self._speaker = speaker or Speaker()
        self._effects = 1.0
        self._interface = 1.0
        self._heard: Snapshot | None = None

    def set_volumes(self, master: float, effects: float = 1.0, interface: float = 1.0) -> None:
        """Each from 0 to 1. `effects` is for the world, and `interface` for menus and announcements."""
        self._effects = master * effects
        self._interface = master * interface

    def reload(self, content: Content) -> None:
        self._mixer = Mixer(content)
        self._match_mixer = self._mixer

    def hear_match_with(self, content: Content) -> None:
        """A server's sounds are for its match. The menus keep the player's own."""
        if content is not self._match_mixer.content:
            self._match_mixer = self._mixer if content is self._mixer.content else Mixer(content)

    def play(self, name: str) -> None:
        self._play_loudest([Cue(name)], (0, 0), self._mixer)

    def take(self, snapshot: Snapshot, rules: Rules, listener: Point, viewer: int | None = None) -> None:
        """Call once for each tick. Hits, flag news and the result are told from the viewer's side."""
        before = self._heard
        self._heard = snapshot
        if before and not 0 <= snapshot.tick - before.tick < TICK_RATE:
            before = None  # a seek, or another match
        cues = [
            *clock_cues(before, snapshot, viewer),
            *event_cues(snapshot, rules, viewer),
            *proximity_cues(before, snapshot),
            *effect_cues(before, snapshot, rules),
            *mode_cues(before, snapshot, rules.mode, viewer),
        ]
        self._play_loudest(cues, listener, self._match_mixer)

    def _play_loudest(self, cues: Iterable[Cue], listener: Point, mixer: Mixer) -> None:
        """Of five pellets that strike together, one is enough."""
        loudest: dict[str, Note] = {}
        for cue in cues:
            note = self._note(cue, listener)
            if note is None:
                continue
            if cue.sound not in loudest or note.loudness > loudest[cue.sound].loudness:
                loudest[cue.sound] = note
        if loudest:
            self._speaker.say(partial(mixer.mix, list(loudest.values())))

    def _note(self, cue: Cue, listener: Point) -> Note | None:
        """None if it is too far away, or turned off."""
        if cue.at is None:
            left = 1.0
            right = 1.0
            volume = self._interface
        else:
            left, right = ears(listener, cue.at)
            volume = self._effects
        if max(left, right) <= FAINTEST or not volume:
            return None
        return Note(cue.sound, cue.spare, left * volume, right * volume, in_world=cue.at is not None)

    def close(self) -> None:
        self._speaker.close()
