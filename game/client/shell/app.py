"""The running game: a stack of screens, with the window, settings, content and sound that they share."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.client.shell.keys import Press
from game.client.shell.settings import Settings, save_settings
from game.client.shell.stack import ScreenStack
from game.client.shell.toasts import Toasts
from game.client.shell.trigger_guard import TriggerGuard
from game.client.shell.window import Window
from game.client.ui import style
from game.client.ui.toolkit import Ui

# The menu needs none of these, so each is imported at its first use.
if TYPE_CHECKING:
    from game.client.audio import Audio
    from game.content import Content
    from game.progress import ProgressStore

_LONGEST_FRAME = 0.25
_FRAMES_AVERAGED = 20
_SETTLING_SECONDS = 1.0  # a change to or from fullscreen takes the focus away for a moment, which is no cause to pause


class MenuBackdrop(Protocol):
    """What shows behind the menus."""

    @property
    def live(self) -> bool:
        """False while it is a still picture."""

    def draw(self, dt: float) -> None: ...

    def close(self) -> None:
        """Frees what it holds, until it is next drawn."""


class App(ScreenStack):
    def __init__(self, window: Window, settings: Settings, mods: Sequence[Path] = (), ui: Ui | None = None) -> None:
        super().__init__(ui or Ui(window.ctx))
        self.window = window
        self.settings = settings
        self._mods = tuple(mods)
        self.backdrop: MenuBackdrop | None = None
        self.focused = True
        self.trigger_guard = TriggerGuard()
        self._toasts = Toasts()
        self._as_saved = settings.model_copy(deep=True)
        self._known_broken: set[Path] = set()
        self._frame_seconds = 1 / 60
        self._settling = 0.0
        if mods:  # one that cannot be used is refused before any screen opens
            self.content = self._load_content()
        window.app = self

    @property
    def running(self) -> bool:
        return bool(self.screens)

    @cached_property
    def content(self) -> "Content":
        return self._load_content()

    @property
    def progress(self) -> "ProgressStore":
        """The present player's."""
        from game.progress import ProgressStore

        return ProgressStore(self.settings.player_name, partial(self.toast, bad=True))

    @cached_property
    def audio(self) -> "Audio":
        """Opened at the first sound, after the menu is on show."""
        from game.client.audio import Audio

        audio = Audio(self.content)
        audio.set_volumes(*self.settings.volumes)
        return audio

    def quit(self) -> None:
        self._close_from(0)
        if audio := vars(self).pop("audio", None):
            audio.close()

    def toast(self, text: str, bad: bool = False) -> None:
        self._toasts.add(text, bad)

    def key_for(self, action: str) -> str:
        """What to tell the player to press."""
        places = self.settings.places(action)
        return self.window.caption_of(places[0]) if places else "unbound"

    def reload_content(self) -> None:
        self.use_content(self.content.reloaded())

    def use_content(self, content: "Content") -> None:
        self.content = content
        self.audio.reload(content)

    def save_settings(self) -> None:
        try:
            save_settings(self.settings, self._as_saved)
            self._as_saved = self.settings.model_copy(deep=True)
        except OSError as error:
            self.toast(f"Settings were not saved: {error.strerror}", bad=True)

    def frame(self, dt: float) -> None:
        dt = min(dt, _LONGEST_FRAME)
        self.ui.dt = dt
        self.ui.time += dt
        self.trigger_guard.update(dt)
        self._follow_fullscreen_setting(dt)
        self._widget_input.repeat()
        self._update_screens(dt)
        self.window.confine_pointer(self.focused and self.top is not None and self.top.holds_pointer)
        self._tell_of_broken_files()
        self._draw()

    def press(self, press: Press) -> None:
        self.held.add(press.place)
        top = self.top
        if top and top.holds_pointer:
            self.trigger_guard.note_play(press)
        elif self.trigger_guard.catches(press):
            return
        self._pass_on(press)
        if self.top is not top:  # they asked for the new screen
            self.trigger_guard.disarm()

    def type(self, text: str) -> None:
        self._widget_input.type(text)

    def point(self) -> None:
        self._place_pointer()
        self.ui.pointer_moved = True
        self._tell_top(lambda top: top.on_pointer(*self.ui.pointer))

    def drop(self, paths: list[Path]) -> None:
        from game.client.shell.mod_drops import take_dropped_mod
        from game.content.installing import is_named_as_a_mod

        if others := [path for path in paths if not is_named_as_a_mod(path)]:
            self._tell_top(lambda top: top.on_drop(others))
        for path in filter(is_named_as_a_mod, paths):
            self.attempt(partial(take_dropped_mod, self, self.content, path, self._take_up_mod))

    def lose_focus(self) -> None:
        self.focused = False
        self.window.confine_pointer(False)
        self._release_all()
        if self._settling <= 0:
            self._tell_top(lambda top: top.on_focus_lost())

    def _follow_fullscreen_setting(self, dt: float) -> None:
        if self.settings.fullscreen != self.window.fullscreen:
            self._settling = _SETTLING_SECONDS
            self._release_all()  # a release in the midst of the change would be lost
            self.window.change_mode(self.settings.fullscreen)
        elif self._settling > 0:
            self._settling -= dt
            if self._settling <= 0 and not self.focused:
                self.lose_focus()

    def _pass_on(self, press: Press) -> None:
        """To the top screen, or else its widgets. Fullscreen is last, so that no binding takes a key from the menus."""
        typed = self.ui.typing and not press.on_mouse and press.key != "ESCAPE"
        if not typed and self._tell_top(lambda top: top.on_press(press)):
            return
        if press.key == "ESCAPE":
            self._tell_top(lambda top: top.back())
            return
        if self._widget_input.press(press):
            return
        if press.action == "fullscreen" and not typed:
            self.settings.fullscreen = not self.settings.fullscreen
            self.save_settings()

    def _load_content(self) -> "Content":
        from game.content import load_content

        return load_content(self._mods, quiet=True)

    def _take_up_mod(self, mod: Path) -> None:
        from game.client.shell.mod_drops import tell_of_added_mod

        self.reload_content()
        tell_of_added_mod(self.toast, self.content, mod)
        self._tell_top(lambda top: top.on_mod_added(mod))

    def _place_pointer(self) -> None:
        x, y = self.window.pointer
        width, height = self.window.size
        screen = self.ui.screen
        self.ui.pointer = x / max(1, width) * screen.w, (1 - y / max(1, height)) * screen.h

    def _tell_of_broken_files(self) -> None:
        if "content" not in vars(self):
            return
        skipped = list(self.content.library.skipped)  # a copy, since workers add to it
        for path in {source.path for source in skipped} - self._known_broken:
            self._known_broken.add(path)
            self.toast(f"{path.name} is broken, and left out. See Mods.", bad=True)

    def _draw(self) -> None:
        ui = self.ui
        width, height = self.window.get_framebuffer_size()
        ui.begin(max(1, width), max(1, height))
        self._place_pointer()
        screens = self._visible_screens()
        if not screens or screens[0].backdrop:
            self._draw_backdrop()
        self._draw_screens(screens)
        self._toasts.draw(ui)
        if self.settings.show_fps:
            self._draw_frame_rate()
        ui.flush()
        if ui.sound and self.screens:
            self.audio.play(ui.sound)
        ui.sound = ""

    def _draw_frame_rate(self) -> None:
        ui = self.ui
        self._frame_seconds += (ui.dt - self._frame_seconds) / _FRAMES_AVERAGED
        rate = 1 / max(self._frame_seconds, 1e-4)
        ui.text(f"{rate:.0f} fps", ui.screen.right - 6, ui.screen.bottom - 10, 14, align="right", outline=True)

    def _draw_backdrop(self) -> None:
        if self.backdrop:
            self.backdrop.draw(self.ui.dt)
        else:
            self.window.clear(color=style.CONTROL)
