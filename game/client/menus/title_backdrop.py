"""What lies behind the menus: a plain ground at first, so that they open at once, and then a match of bots."""

from typing import TYPE_CHECKING

from game.client.shell.app import App
from game.client.shell.jobs import Job
from game.client.ui import style
from game.common.tasks import Report

if TYPE_CHECKING:
    from game.client.menus.menu_match import MenuMatch

_FADE_SECONDS = 0.3


class TitleBackdrop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.match: MenuMatch | None = None
        self._job: Job[type[MenuMatch]] | None = None
        self._frames = 0
        self._veil = 1.0  # how much of the plain ground still covers the match

    @property
    def live(self) -> bool:
        return self.match is not None and self.match.live

    def draw(self, dt: float) -> None:
        if not self.match and self._frames:
            self._load()
        self._frames += 1
        if not self.match:
            self.app.window.clear(color=style.CONTROL)
            return
        self.match.draw(dt)
        if self._veil > 0:
            self.app.ui.rect(self.app.ui.screen, style.faded(style.CONTROL, self._veil))
            self._veil -= dt / _FADE_SECONDS

    def close(self) -> None:
        if self.match:
            self.match.close()

    def _load(self) -> None:
        if not self._job:
            self._job = Job(_import_match)
        if self._job.give_way():
            self.match = self._job.result()(self.app)


def _import_match(report: Report) -> type["MenuMatch"]:
    from game.client.menus.menu_match import MenuMatch

    return MenuMatch
