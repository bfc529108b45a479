"""The running game: its stack of screens, its settings, and the way input reaches them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.client.audio import Audio
from game.client.shell.dialog import Answers, Dialog
from game.client.shell.keys import Press
from game.client.shell.screen import Screen
from game.client.shell.settings import Settings, save_settings
from game.client.shell.toasts import Toasts
from game.client.shell.trigger_guard import TriggerGuard
from game.client.shell.window import Window
from game.client.ui import style
from game.client.ui.focus import UiInput
from game.client.ui.toolkit import Ui
from game.common.crashes import EXPECTED, explain
from game.content import Content, load_content

if TYPE_CHECKING:
    from game.client.menus.menu_match import MenuMatch

_REPEATING = ("UP", "DOWN", "LEFT", "RIGHT", "TAB", "BACKSPACE", "DELETE", "PAGEUP", "PAGEDOWN")
_WIDGET_KEYS = (*_REPEATING, "ENTER", "HOME", "END")  # not Space, which a player may still be tapping to jump
_REPEAT_DELAY = 0.4
_REPEAT_EVERY = 0.05
_LONGEST_FRAME = 0.25


class App:
    def __init__(self, window: Window, settings: Settings, mods: Sequence[Path] = (), ui: Ui | None = None) -> None:
        self.window = window
        self.settings = settings
        self.mods = tuple(mods)
        window.app = self
        self.content = load_content(self.mods, quiet=True)
        self.ui = ui or Ui(window.ctx)
        self.screens: list[Screen] = []
        self.held: set[str] = set()  # the places of the keys and buttons that are down
        self.backdrop: MenuMatch | None = None
        self.focused = True
        self.survives_errors = True
        self.trigger_guard = TriggerGuard()
        self._toasts = Toasts()
        self._as_saved = settings.model_copy(deep=True)
        self._known_broken: set[Path] = set()
        self._frame_seconds = 1 / 60
        self._repeat: tuple[Press, float] | None = None

    @property
    def top(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    @cached_property
    def audio(self) -> Audio:
        """Opened at the first sound, after the menu is on show."""
        audio = Audio(self.content)
        audio.set_volumes(*self.settings.volumes)
        return audio

    def push(self, screen: Screen) -> None:
        self._change_hands()
        self.screens.append(screen)

    def remove(self, screen: Screen) -> None:
        """Closes a screen and all above it."""
        if screen in self.screens:
            self._close_from(self.screens.index(screen))
            if self.top:
                self.top.on_return()

    def replace(self, old: Screen, new: Screen) -> None:
        self._close_from(self.screens.index(old))
        self.push(new)

    def attempt(self, action: Callable[[], object]) -> None:
        """An error in it is told of, and costs no screen. For the first screen, whose loss would end the game."""
        with self._guard(None):
            action()

    def quit(self) -> None:
        self._close_from(0)
        if audio := vars(self).pop("audio", None):
            audio.close()

    def ask(self, title: str, text: str, answers: Answers | None = None) -> None:
        self.push(Dialog(self, title, text, answers))

    def toast(self, text: str, bad: bool = False) -> None:
        self._toasts.add(text, bad)

    def key_for(self, action: str) -> str:
        """What to tell the player to press."""
        places = self.settings.places(action)
        return self.window.caption_of(places[0]) if places else "unbound"

    def reload_content(self) -> None:
        self.use_content(self.content.reloaded())

    def use_content(self, content: Content) -> None:
        self.content = content
        self.audio.reload(content)

    def save_settings(self) -> None:
        try:
            save_settings(self.settings, self._as_saved)
            self._as_saved = self.settings.model_copy(deep=True)
        except OSError as error:
            self.toast(f"Settings were not saved: {error.strerror}", bad=True)

    def frame(self, dt: float) -> None:
        ui = self.ui
        ui.dt = dt = min(dt, _LONGEST_FRAME)
        ui.time += dt
        self.trigger_guard.update(dt)
        if self.settings.fullscreen != self.window.fullscreen:
            self.window.confine_pointer(False)
            self.window.set_fullscreen(self.settings.fullscreen)
        if self._repeat and ui.time > self._repeat[1] and not ui.queue:
            ui.queue.append(UiInput(key=self._repeat[0]))
            self._repeat = self._repeat[0], ui.time + _REPEAT_EVERY
        for screen in list(self.screens):
            if screen in self.screens:
                with self._guard(screen):
                    screen.update(dt)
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

    def _pass_on(self, press: Press) -> None:
        typed = self.ui.typing and not press.on_mouse and press.key != "ESCAPE"
        if not typed and self._tell(lambda top: top.on_press(press)):
            return
        if press.key == "ESCAPE":
            self._tell(lambda top: top.back())
        elif press.place == "MOUSE_LEFT":
            self.ui.queue.append(UiInput(down=self.ui.pointer))
        elif press.place.startswith("WHEEL_"):
            self.ui.queue.append(UiInput(wheel=1 if press.place == "WHEEL_UP" else -1))
        elif press.key in _WIDGET_KEYS or (press.key == "V" and press.ctrl):
            self.ui.queue.append(UiInput(key=press))
            self._repeat = (press, self.ui.time + _REPEAT_DELAY) if press.key in _REPEATING else None
        elif press.action == "fullscreen" and not typed:  # last, so that no binding can take a key from the menus
            self.settings.fullscreen = not self.settings.fullscreen
            self.save_settings()

    def release(self, place: str) -> None:
        if place not in self.held:
            return
        self.held.remove(place)
        if self._repeat and self._repeat[0].place == place:
            self._repeat = None
        if place == "MOUSE_LEFT":
            self.ui.queue.append(UiInput(up=self.ui.pointer))
        self._tell(lambda top: top.on_release(place))

    def type(self, text: str) -> None:
        if self.ui.typing:
            self.ui.queue.append(UiInput(text=text))

    def point(self) -> None:
        self._place_pointer()
        self.ui.pointer_moved = True
        self._tell(lambda top: top.on_pointer(*self.ui.pointer))

    def drop(self, paths: list[Path]) -> None:
        self._tell(lambda top: top.on_drop(paths))

    def lose_focus(self) -> None:
        self.focused = False
        self.window.confine_pointer(False)
        self._release_all()
        self._tell(lambda top: top.on_focus_lost())

    def _place_pointer(self) -> None:
        x, y = self.window.pointer
        width, height = self.window.size
        screen = self.ui.screen
        self.ui.pointer = x / max(1, width) * screen.w, (1 - y / max(1, height)) * screen.h

    def _tell_of_broken_files(self) -> None:
        for path in {source.path for source in list(self.content.library.skipped)} - self._known_broken:
            self._known_broken.add(path)
            self.toast(f"{path.name} is broken, and left out. See Mods.", bad=True)

    def _draw(self) -> None:
        ui = self.ui
        top = self.top
        width, height = self.window.get_framebuffer_size()
        ui.begin(max(1, width), max(1, height))
        self._place_pointer()
        lowest = max((index for index, screen in enumerate(self.screens) if not screen.overlay), default=0)
        shown = self.screens[lowest:]
        if not shown or shown[0].backdrop:
            self._draw_backdrop()
        for screen in shown:
            if screen not in self.screens:
                break
            ui.enter(screen.memory, live=screen is top)
            with self._guard(screen):
                screen.draw(ui)
            ui.leave()
        self._toasts.draw(ui)
        if self.settings.show_fps:
            self._frame_seconds += (ui.dt - self._frame_seconds) / 20
            rate = f"{1 / max(self._frame_seconds, 1e-4):.0f} fps"
            ui.text(rate, ui.screen.right - 6, ui.screen.bottom - 10, 14, align="right", outline=True)
        ui.flush()
        if ui.sound and self.screens:
            self.audio.play(ui.sound)
        ui.sound = ""

    def _draw_backdrop(self) -> None:
        if self.backdrop:
            self.backdrop.draw(self.ui.dt)
        else:
            self.window.clear(color=style.CONTROL)

    def _tell(self, event: Callable[[Screen], bool | None]) -> bool:
        if top := self.top:
            with self._guard(top):
                return bool(event(top))
        return True

    def _release_all(self) -> None:
        for place in sorted(self.held):
            self.release(place)

    def _change_hands(self) -> None:
        """No key, click or typing meant for one screen reaches the next."""
        self._release_all()
        self.ui.queue.clear()
        self.ui.typing = False
        if self.top:
            self.top.memory.held = None

    def _close_from(self, index: int) -> None:
        self._change_hands()
        while len(self.screens) > index:
            screen = self.screens.pop()
            with self._guard(screen):
                screen.on_close()

    @contextmanager
    def _guard(self, screen: Screen | None) -> Iterator[None]:
        """A user's mistake is explained. Any other error is logged, and costs only the screen that met it."""
        try:
            yield
        except EXPECTED as error:
            if screen and isinstance(self.top, Dialog) and self.top.text == explain(error):
                self.remove(screen)  # it fails in every frame, and the dialog could never be left
            if not self.screens:
                raise
            self.ask("That did not work", explain(error))
        except Exception as error:
            if not self.survives_errors or not self.screens or screen is self.screens[0]:
                raise
            message = explain(error)
            if screen:
                self.remove(screen)
            self.ask("Something went wrong", message)
