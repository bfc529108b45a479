"""Waiting for a job."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.client.shell.app import App
from game.client.shell.jobs import Job
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.tasks import Report

T = TypeVar("T")

_UNSEEN_SECONDS = 0.15  # a quick job ends without a flash of this screen
_SHARE_FOR_WORK = 0.9  # without a graphics card, frames take their time from every core


class ProgressScreen(Screen, Generic[T]):
    """Runs `work(report)` in a worker, then closes and gives the result to `then`. Escape calls the work off."""

    overlay = True

    def __init__(
        self, app: App, title: str, work: Callable[[Report], T], then: Callable[[T], object], note: str = ""
    ) -> None:
        super().__init__(app)
        self.title = title
        self.note = note
        self.then = then
        self.job = Job(work)
        self.age = 0.0

    def update(self, dt: float) -> None:
        self.age += dt
        if self.on_top and self.job.give_way(_SHARE_FOR_WORK):
            self.close()
            self.then(self.job.result())

    def on_close(self) -> None:
        self.job.call_off()

    def draw(self, ui: Ui) -> None:
        if self.age < _UNSEEN_SECONDS:
            return
        ui.rect(ui.screen, style.SHADE)
        note = self.job.doing or self.note
        inside = ui.panel(ui.stage.centred(620, 176)).inset(10, 0)
        ui.label(self.title, inside.cut_top(48).piece, 32, weight="display")
        track = Rect(inside.x, inside.y + 66, inside.w, 20)
        ui.bar(track, ui.eased(("progress", note), self.job.progress, 6))
        sweep = (self.age * 0.7) % 1 * (track.w - 60)
        ui.rect(Rect(track.x + sweep, track.y, 60, track.h), style.faded(style.TEXT, 0.25), 3, slant=style.SLANT)
        figure, words = inside.cut_bottom(30).piece.cut_right(50)
        ui.label(note, words, style.SMALL, style.MUTED, weight="plain")
        ui.label(f"{int(100 * self.job.progress)}%", figure, style.SMALL, align="right")
