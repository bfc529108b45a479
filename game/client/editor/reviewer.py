"""Keeps the review of the map and the reach of each move up to date, in a worker."""

from functools import partial

import numpy as np
from PIL import Image

from components.config import Rules
from components.units import Point
from game.client.shell.jobs import Job
from game.client.ui import style
from game.common.tasks import Report
from game.editor.document import Document
from game.editor.draft import Draft
from game.editor.review import Review, placed_zones, review
from game.editor.trial import TrialModes
from game.loading.preparation import warming_up

PLAIN = ""  # in place of a kind of tile that does nothing to a fighter
_REST_SECONDS = 0.15  # a pause between strokes that is long enough to start work in
_SHADE_PIXELS = 400_000


class Reviewer:
    def __init__(self, document: Document, figures: Rules, modes: TrialModes) -> None:
        self.document = document
        self.figures = figures
        self.modes = modes
        self.latest: Review | None = None
        self._mode = ""  # as it was chosen when the latest work began
        self.reviews = 0
        self.shade: Image.Image | None = None  # over the open tiles that bots do not reach
        # By the kind of tile that the moves start from. Empty until the physics has loaded.
        self.outlines: dict[str, dict[str, list[Point]]] = {}
        self._job: Job[tuple[Review, Image.Image | None]] | None = None
        self._seen = document.draft
        self._rested = _REST_SECONDS

    @property
    def current(self) -> bool:
        is_idle = self._job is None and self._mode == self.modes.chosen
        return is_idle and self.latest is not None and self.latest.draft is self.document.draft

    def update(self, dt: float, drawing: bool) -> None:
        draft = self.document.draft
        if drawing or draft is not self._seen:
            self._rested = 0
        else:
            self._rested += dt
        self._seen = draft
        if self._job and self._job.done:
            job = self._job
            self._job = None
            self.latest, self.shade = job.result()
            self.reviews += 1
        if not self._job and not self.current and self._rested >= _REST_SECONDS:
            self._mode = self.modes.chosen
            self._job = Job(partial(self._work, draft, self.modes.in_force(draft.layout)))

    def close(self) -> None:
        if self._job:
            self._job.call_off()

    def _work(self, draft: Draft, mode: str, report: Report) -> tuple[Review, Image.Image | None]:
        warming_up().result()
        self._find_outlines(draft)
        spec = self.document.text.spec_of(draft)
        found = review(draft, spec, self.figures, self.modes, report)
        found = found._replace(placed_zones=placed_zones(self.document.content, spec, mode, report))
        return found, _shade(found)

    def _find_outlines(self, draft: Draft) -> None:
        from game.editor.reach import outlines  # only now, since it loads the compiled code

        starts = {kind.name: kind for kind in draft.layout.kinds if kind.alters_movement and not kind.teleports}
        for name, kind in {PLAIN: None, **starts}.items():
            if name not in self.outlines:
                self.outlines[name] = outlines(self.figures.tuning, kind)


def _shade(found: Review) -> Image.Image | None:
    if found.reachable is None:
        return None
    missed = np.flipud(found.draft.layout.terrain.open & ~found.reachable)
    colours = np.array([style.faded(style.BAD, 0), style.faded(style.BAD, 0.5)], np.uint8)
    zoom = min(8, max(1, int((_SHADE_PIXELS / missed.size) ** 0.5)))
    return Image.fromarray(colours[missed.astype(np.uint8)].repeat(zoom, 0).repeat(zoom, 1))
