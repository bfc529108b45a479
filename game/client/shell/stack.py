"""The screens that are open, and what becomes of one that fails."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.client.shell.base_screen import BaseScreen
from game.client.shell.dialog import Dialog
from game.client.shell.widget_input import WidgetInput
from game.client.ui.button import Button
from game.client.ui.toolkit import Ui
from game.common.crashes import EXPECTED, explain


class ScreenStack:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.screens: list[BaseScreen] = []
        self.held: set[str] = set()  # the places of the keys and buttons that are down
        self.survives_errors = True
        self._widget_input = WidgetInput(ui)

    @property
    def top(self) -> BaseScreen | None:
        return self.screens[-1] if self.screens else None

    def push(self, screen: BaseScreen) -> None:
        self._drop_input()
        self.screens.append(screen)

    def remove(self, screen: BaseScreen) -> None:
        """Closes a screen and all above it."""
        if screen in self.screens:
            self._close_from(self.screens.index(screen))
            if self.top:
                self.top.on_return()

    def replace(self, old: BaseScreen, new: BaseScreen) -> None:
        self._close_from(self.screens.index(old))
        self.push(new)

    def ask(self, title: str, text: str, *answers: Button) -> None:
        """Opens a dialog. With no answers, it has only OK."""
        self.push(Dialog(title, text, answers, self.remove))

    def attempt(self, action: Callable[[], object]) -> None:
        """An error in it is told of, and costs no screen. For the first screen, whose loss would end the game."""
        with self._guard(None):
            action()

    def release(self, place: str) -> None:
        if place in self.held:
            self.held.remove(place)
            self._widget_input.release(place)
            self._tell_top(lambda top: top.on_release(place))

    def _update_screens(self, dt: float) -> None:
        for screen in list(self.screens):
            if screen in self.screens:  # an earlier one may have closed it
                with self._guard(screen):
                    screen.update(dt)

    def _visible_screens(self) -> list[BaseScreen]:
        """The highest that is no overlay, and all above it."""
        lowest = max((index for index, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[lowest:]

    def _draw_screens(self, screens: list[BaseScreen]) -> None:
        top = self.top
        for screen in screens:
            if screen not in self.screens:
                break
            self.ui.enter(screen.memory, live=screen is top)
            with self._guard(screen):
                screen.draw(self.ui)
            self.ui.leave()

    def _tell_top(self, event: Callable[[BaseScreen], bool | None]) -> bool:
        """True if the event is to go no further."""
        if top := self.top:
            with self._guard(top):
                return bool(event(top))
        return True

    def _release_all(self) -> None:
        for place in sorted(self.held):
            self.release(place)

    def _drop_input(self) -> None:
        """No key, click or typing meant for one screen reaches the next."""
        self._release_all()
        self._widget_input.clear()
        if self.top:
            self.top.memory.held = None

    def _close_from(self, index: int) -> None:
        self._drop_input()
        while len(self.screens) > index:
            screen = self.screens.pop()
            with self._guard(screen):
                screen.on_close()

    @contextmanager
    def _guard(self, screen: BaseScreen | None) -> Iterator[None]:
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
