"""Watching a replay: pause, seek, speed and choice of view."""

from pathlib import Path
from typing import TYPE_CHECKING

from components.units import TICK_RATE, ticks
from game.client.play.hud import cards
from game.client.play.hud.look import PLATE, clock_text
from game.client.play.match import MatchScreen
from game.client.replays.session import SPEEDS, ReplaySession
from game.client.shell.keys import Press
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.replay.reader import Replay

if TYPE_CHECKING:
    from game.client.shell.app import App

_LEAP = ticks(5)
_RUN_UP = ticks(3)  # shown before a kill or capture that is jumped to
_IDLE_SECONDS = 4.0
_MOST_MARKS = 150
_KEYS: tuple[cards.Hint, ...] = (
    (("Space",), "Pause"),
    (("Left", "Right"), "Seek"),
    (("Up", "Down"), "Speed"),
    ((",", "."), "Step"),
    (("PgUp", "PgDn"), "Kills"),
)


class ReplayViewer(MatchScreen):
    pauses = True
    session: ReplaySession

    def __init__(self, app: "App", path: Path) -> None:
        self.replay = Replay(path)
        super().__init__(app, ReplaySession(self.replay))
        if self.replay.header.viewer in self.session.snapshot.players:
            self.following = self.replay.header.viewer
        self.hud.spectator_hints = ()
        self._idle = 0.0
        self._hints_until = app.ui.time + _IDLE_SECONDS
        marks = self.replay.marks
        self._marks = marks if len(marks) <= _MOST_MARKS else [it for it in marks if it.what == "capture"][:_MOST_MARKS]

    def seek(self, frame: int) -> None:
        self.session.seek(frame)
        self.cut()

    def update(self, dt: float) -> None:
        self._idle += dt
        super().update(dt)
        if damage := self.session.damage:
            self.session.damage = ""
            self.app.ask("This part cannot be played", damage)

    def on_pointer(self, x: float, y: float) -> None:
        self._idle = 0.0
        super().on_pointer(x, y)

    def on_press(self, press: Press) -> bool:
        session = self.session
        self._idle = 0.0
        match "SPACE" if press.action == "pause" else press.key:
            case "SPACE":
                self._play_or_pause()
            case "LEFT" | "RIGHT":
                self.seek(session.frame + _LEAP * (1 if press.key == "RIGHT" else -1) * (6 if press.shift else 1))
            case "UP" | "DOWN":
                session.change_rate(1 if press.key == "UP" else -1)
            case ",":
                session.paused = True
                self.seek(session.frame - 1)
            case ".":
                session.paused = True
                self.view.step()
            case "PAGEUP" | "PAGEDOWN":
                self._to_mark(forward=press.key == "PAGEDOWN")
            case "HOME" | "END":
                self.seek(0 if press.key == "HOME" else len(self.replay))
            case "H":
                self.hud.shown = not self.hud.shown
            case _:
                return super().on_press(press)
        return True

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        bar = Rect(ui.screen.cx - 420, ui.screen.bottom - 182, 840, 86)
        wanted = self.session.paused or self._idle < _IDLE_SECONDS or bar.holds(*ui.pointer)
        if self.on_top and self.hud.shown and wanted and not self.controls.holds("scores"):
            ui.rect(bar, PLATE, 10)
            timeline, buttons = bar.inset(14, 8).cut_top(32, 4)
            self._draw_timeline(ui, timeline)
            self._draw_buttons(ui, buttons)
            if self.session.paused or ui.time < self._hints_until:
                cards.draw_hints(ui, (*_KEYS, *self._view_keys()), bar.y - 24, 12)

    def _view_keys(self) -> list[cards.Hint]:
        """The wheel zooms here, so it is not among the keys that change fighter."""
        places = (place for action in ("previous_weapon", "next_weapon") for place in self.app.settings.places(action))
        keys = [self.app.window.caption_of(place) for place in places if not place.startswith("WHEEL_")]
        return [(keys, "Fighter")] * bool(keys) + [((self.app.key_for("view"),), "Free view")]

    def _play_or_pause(self) -> None:
        if self.session.at_end:
            self.seek(0)
            self.session.paused = False
        else:
            self.session.paused = not self.session.paused

    def _to_mark(self, forward: bool) -> None:
        now = self.session.frame
        starts = [mark.frame - _RUN_UP for mark in self.replay.marks]
        # Going back passes over the moment just jumped to, so that a second press reaches the one before.
        beyond = [at for at in starts if at > now] if forward else [at for at in starts if at < now - TICK_RATE][::-1]
        if beyond:
            self.seek(beyond[0])
            if self.following is not None:
                self.following = self.replay.marks[starts.index(beyond[0])].player

    def _draw_timeline(self, ui: Ui, rect: Rect) -> None:
        session = self.session
        last = max(len(self.replay) - 1, 1)
        played, rect = rect.cut_left(54)
        length, rect = rect.cut_right(54)
        if ui.touch("Timeline", rect.inset(-6, 0)).held:
            frame = min(max(round((ui.pointer[0] - rect.x) / rect.w * last), 0), last)
            if frame != session.frame:
                self.seek(frame)
        ui.label(clock_text(session.frame), played, style.SMALL)
        ui.label(clock_text(last), length, style.SMALL, style.MUTED, "right")
        track = rect.centred(rect.w, 6)
        ui.rect(track, style.CONTROL, 3)
        ui.rect(track._replace(w=track.w * session.frame / last), style.ACCENT, 3)
        for mark in self._marks:
            x = track.x + track.w * mark.frame / last
            if mark.what == "capture":
                ui.circle(x, track.y - 7, 5, style.TEAM[mark.team])
            else:
                ui.rect(Rect(x - 1, track.bottom + 2, 2, 6), style.TEAM[mark.team] if mark.team else style.MUTED)
        ui.circle(track.x + track.w * session.frame / last, track.cy, 8, style.TEXT)

    def _draw_buttons(self, ui: Ui, rect: Rect) -> None:
        session = self.session
        players = self.session.snapshot.players
        play, speed, view, leave = rect.columns(3, 5, 7, 3)
        label = "Again" if session.at_end else "Play" if session.paused else "Pause"
        if ui.button(label, play, primary=True, name="Play"):
            self._play_or_pause()
        session.rate = ui.choice("Speed", speed, session.rate, SPEEDS, "{:g}x".format)

        def caption(player: int | None) -> str:
            return "Free" if player is None or player not in players else players[player].name

        self.following = ui.choice("View", view, self.following, [*players, None], caption)
        if ui.button("Close", leave):
            self.close()
