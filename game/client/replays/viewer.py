"""Watching a replay: pause, seek, speed and choice of view."""

from pathlib import Path

from components.snapshot import Snapshot
from components.units import TICK_RATE, ticks
from game.client.play.hud import cards
from game.client.play.hud.look import PLATE, clock_text
from game.client.play.match import MatchScreen
from game.client.replays.input_display import InputDisplay, draw_aim
from game.client.replays.session import SPEEDS, ReplaySession
from game.client.replays.takeover_screen import take_over
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.replay.deaths import last_death, next_death, run_up_to
from game.replay.reader import Replay

_LEAP = ticks(5)
_LONG_LEAP = 6 * _LEAP
_RUN_UP = ticks(3)  # shown before a mark that is jumped to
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

    def __init__(self, app: App, path: Path) -> None:
        self.replay = Replay(path)
        session = ReplaySession(self.replay)
        session.content = self.replay.shown_with(app.content)
        super().__init__(app, session)
        if self.replay.header.viewer in self.session.snapshot.players:
            self.following = self.replay.header.viewer
        self.hud.spectator_hints = ()
        self.hud.explains_mode = False
        self._death_shown: int | None = None  # the frame of one that has just been jumped to
        self.inputs = InputDisplay()
        self._idle = 0.0
        self._hints_until = app.ui.time + _IDLE_SECONDS
        self._marks = list(self.replay.marks)
        if len(self._marks) > _MOST_MARKS:
            self._marks = [mark for mark in self._marks if mark.what != "kill"][:_MOST_MARKS]

    def seek(self, frame: int) -> None:
        self.session.seek(frame)
        self._death_shown = None
        self.cut()

    def take_over(self) -> None:
        """One who has just watched a death wants the moments before it."""
        session = self.session
        player = self.following
        session.paused = True
        is_dead = player not in session.snapshot.fighters and session.snapshot.phase != "over"
        if player is not None and is_dead and (death := last_death(self.replay, player, session.frame + 1)):
            self.seek(run_up_to(self.replay, player, death, _RUN_UP))
        take_over(self.app, self.replay, session.frame, player, session.content)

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
        key = "SPACE" if press.action == "pause" else press.key
        leap = _LONG_LEAP if press.shift else _LEAP
        match key:
            case "SPACE":
                self._play_or_pause()
            case "LEFT":
                self.seek(session.frame - leap)
            case "RIGHT":
                self.seek(session.frame + leap)
            case "UP":
                session.change_rate(1)
            case "DOWN":
                session.change_rate(-1)
            case ",":
                session.paused = True
                self.seek(session.frame - 1)
            case ".":
                session.paused = True
                self.view.step()
            case "PAGEUP":
                self._to_previous_mark()
            case "PAGEDOWN":
                self._to_next_mark()
            case "X" if press.shift:
                self._to_last_death()
            case "X":
                self._to_next_death()
            case "T":
                self.take_over()
            case "HOME":
                self.seek(0)
            case "END":
                self.seek(len(self.replay))
            case "H":
                self.hud.shown = not self.hud.shown
            case _:
                return super().on_press(press)
        return True

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.on_top and self.hud.shown and not self.controls.holds("scores"):
            self._draw_hands(ui)
        bar = Rect(ui.screen.cx - 500, ui.screen.bottom - 182, 1000, 86)
        wanted = self.session.paused or self._idle < _IDLE_SECONDS or bar.holds(*ui.pointer)
        if self.on_top and self.hud.shown and wanted and not self.controls.holds("scores"):
            ui.rect(bar, PLATE, 10)
            timeline, buttons = bar.inset(14, 8).cut_top(32, 4)
            self._draw_timeline(ui, timeline)
            self._draw_buttons(ui, buttons)
            if self.session.paused or ui.time < self._hints_until:
                cards.draw_hints(ui, (*_KEYS, *self._view_keys()), bar.y - 24, 12)

    def _take(self, snapshot: Snapshot) -> None:
        super()._take(snapshot)
        before = self.session.previous.fighters
        if self.following in before and self.following in snapshot.fighters:
            self.inputs.note(before[self.following].command, snapshot.fighters[self.following].command, snapshot.tick)

    def _draw_hands(self, ui: Ui) -> None:
        """An online player's replay has the others' aim, but not their keys."""
        snapshot = self.session.snapshot
        header = self.replay.header
        if self.following in snapshot.fighters:
            command = snapshot.fighters[self.following].command
            draw_aim(ui, self.app, self.view, self.following, command.aim)
            if not header.partial or self.following == header.viewer:
                self.inputs.draw(ui, self.app, command, snapshot.tick)

    def _view_keys(self) -> list[cards.Hint]:
        """The wheel zooms here, so it is not among the keys that change fighter."""
        settings = self.app.settings
        places = settings.places("previous_weapon") + settings.places("next_weapon")
        keys = [self.app.window.caption_of(place) for place in places if not place.startswith("WHEEL_")]
        hints: list[cards.Hint] = []
        if keys:
            hints.append((keys, "Fighter"))
        hints.append(((self.app.key_for("view"),), "Free view"))
        return hints

    def _play_or_pause(self) -> None:
        if self.session.at_end:
            self.seek(0)
            self.session.paused = False
        else:
            self.session.paused = not self.session.paused

    def _to_next_mark(self) -> None:
        later = [mark.frame for mark in self.replay.marks if mark.frame - _RUN_UP > self.session.frame]
        if later:
            self._show_mark_at(later[0])

    def _to_previous_mark(self) -> None:
        """Passes over the moment just jumped to, so that a second press reaches the one before."""
        earlier = [mark.frame for mark in self.replay.marks if mark.frame - _RUN_UP < self.session.frame - TICK_RATE]
        if earlier:
            self._show_mark_at(earlier[-1])

    def _to_next_death(self) -> None:
        """Passes over the death just jumped to, so that a second press reaches the one after."""
        if self.following is not None:
            frame = self.session.frame
            death = next_death(self.replay, self.following, frame)
            if death is not None and death == self._death_shown:
                death = next_death(self.replay, self.following, death)
            self._show_death(death, "from here on")

    def _to_last_death(self) -> None:
        if self.following is not None:
            self._show_death(last_death(self.replay, self.following, self.session.frame), "before this")

    def _show_death(self, frame: int | None, when: str) -> None:
        players = self.session.snapshot.players
        if frame is not None:
            self.seek(frame - _RUN_UP)
            self._death_shown = frame
        elif self.following in players:
            self.app.toast(f"{players[self.following].name} does not die {when}.")

    def _show_mark_at(self, frame: int) -> None:
        self.seek(frame - _RUN_UP)
        maker = next(mark.player for mark in self.replay.marks if mark.frame == frame)
        if self.following is not None and maker in self.session.snapshot.players:
            self.following = maker

    def _draw_timeline(self, ui: Ui, rect: Rect) -> None:
        session = self.session
        last = max(len(self.replay) - 1, 1)
        played, rect = rect.cut_left(54)
        length, rect = rect.cut_right(54)
        if ui.touch("Timeline", rect.inset(-6, 0)).held:
            x, _ = rect.nearest(*ui.pointer)
            frame = round((x - rect.x) / rect.w * last)
            if frame != session.frame:
                self.seek(frame)
        ui.label(clock_text(session.frame), played, style.SMALL)
        ui.label(clock_text(last), length, style.SMALL, style.MUTED, "right")
        track = rect.centred(rect.w, 6)
        ui.rect(track, style.CONTROL, 3)
        ui.rect(track._replace(w=track.w * session.frame / last), style.ACCENT, 3)
        for mark in self._marks:
            x = track.x + track.w * mark.frame / last
            colour = style.TEAM[mark.team] if mark.team else style.MUTED
            if mark.what == "kill":
                ui.rect(Rect(x - 1, track.bottom + 2, 2, 6), colour)
            else:
                ui.circle(x, track.y - 7, 5, colour)
        ui.circle(track.x + track.w * session.frame / last, track.cy, 8, style.TEXT)

    def _draw_buttons(self, ui: Ui, rect: Rect) -> None:
        session = self.session
        players = list(session.snapshot.players)
        play, speed, view, death, take, leave = rect.columns(3, 4.6, 6.4, 4.8, 4.8, 3)
        ui.button(Button(self._play_caption(), self._play_or_pause, primary=True, name="Play"), play)
        session.rate = ui.choice("", speed, session.rate, SPEEDS, "Speed {:g}x".format, name="Speed")
        self.following = ui.choice("View", view, self.following, [*players, None], self._view_caption)
        follows = self.following is not None
        ui.button(Button("Next death (X)", self._to_next_death, enabled=follows, name="Next death"), death)
        ui.button(Button("Take over (T)", self.take_over, enabled=follows, name="Take over"), take)
        ui.button(Button("Close", self.close), leave)

    def _play_caption(self) -> str:
        if self.session.at_end:
            return "Again"
        return "Play" if self.session.paused else "Pause"

    def _view_caption(self, player: int | None) -> str:
        players = self.session.snapshot.players
        return players[player].name if player in players else "Free"
