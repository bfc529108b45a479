"""What lies behind the menus: a plain ground at first, so that they open at once, and then a match of bots."""

from typing import TYPE_CHECKING

from game.client.shell.app import App
from game.client.shell.jobs import Job
from game.client.ui import style
from game.common.tasks import Report

if TYPE_CHECKING:
    from game.client.menus.menu_match import MenuMatch
    from game.content import Content

_FADE_SECONDS = 0.3
_RETURN_SECONDS = 0.2  # so that it is not made again just for the moment between two matches


class TitleBackdrop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.match: MenuMatch | None = None
        self._job: Job[Content] | None = None
        self._due_in = 0.0
        self._veil = 1.0  # how much of the plain ground still covers the match

    @property
    def live(self) -> bool:
        return self.match is not None and self.match.live

    def draw(self, dt: float) -> None:
        if not self.match and self._due_in < 0:
            self._load()
        if not self.match:
            self._due_in -= dt
            self.app.window.clear(color=style.CONTROL)
            return
        self.match.draw(dt)
        if self._veil > 0:
            self.app.ui.rect(self.app.ui.screen, style.faded(style.CONTROL, self._veil))
            self._veil -= dt / _FADE_SECONDS

    def close(self) -> None:
        if self.match:
            self.match.close()
            self.match = None
            self._due_in = _RETURN_SECONDS
            self._veil = 1.0

    def _load(self) -> None:
        if not self._job:
            self._job = Job(self._read_content)
        if self._job.give_way():
            from game.client.menus.menu_match import MenuMatch

            self.match = MenuMatch(self.app, self._job.result())

    def _read_content(self, report: Report) -> "Content":
        from game.client.menus.menu_match import read_menu_content

        return read_menu_content(self.app.settings.quality)
