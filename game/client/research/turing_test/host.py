"""Setting up a Turing test for friends."""

import re
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from components.errors import UserError
from game.client.online.host_form import HostForm
from game.client.online.hosting import host
from game.client.research.turing_test.activity import STUDY
from game.client.shell.app import App
from game.client.shell.file_manager import open_folder
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.net.messages import MAX_TITLE
from game.study.plan import PlanSpec, StudyPlan, plan_from
from game.study.rooms import matches_left
from game.study.votes import studies_folder

if TYPE_CHECKING:
    from game.net.hosting import Hosting

_THESIS = PlanSpec()
_SECONDS = {"120": "2 minutes", "180": "3 minutes", "30": "30 seconds", "60": "1 minute"}
_REPEATS = {str(count): f"{count * _THESIS.fighters}" for count in (3, 4, 5, 1, 2)}
_VOTING_SECONDS = 30  # a guess, for the estimate


class StudyHostScreen(HostForm):
    def __init__(self, app: App) -> None:
        super().__init__(app, study=_THESIS.name, model=_THESIS.bots[0], rival="", seconds="120", repeats="3")
        self.bots = {name: spec.name for name, spec in app.content.all("bots").items()}
        self._status = lru_cache(1)(self._look_at_votes)

    @property
    def votes_file(self) -> Path:
        slug = "-".join(re.findall(r"\w+", self.form["study"].casefold())) or "study"
        return studies_folder() / f"{slug}.votes.csv"

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Turing test", "Four people play among bots, and vote on who was which")
        left, right = body.columns(1, 1, gap=20)
        self._draw_plan(ui, ui.panel(left))
        status, inside = ui.panel(right).cut_bottom(70)
        rows = inside.rows()
        self._draw_name(ui, rows, "study")
        self._draw_reach(ui, rows)
        text, can_start = self._status(self.votes_file, self._spec())
        ui.paragraph(text, status, style.SMALL, style.MUTED if can_start else style.BAD)
        ui.buttons(
            footer,
            Button("Back", self.close),
            Button("Open the folder", lambda: open_folder(studies_folder())),
            Button("Host", self._host, primary=True, enabled=can_start),
        )

    def on_return(self) -> None:
        self._status.cache_clear()

    def _host(self) -> None:
        self._remember()
        plan = plan_from(self._spec(), self.app.content.reloaded())
        host(self.app, partial(self._study_server, plan, self.votes_file, self._port()), STUDY)

    def _draw_plan(self, ui: Ui, rect: Rect) -> None:
        form, picker = rect.cut_bottom(4 * 50 - 6, 4)
        self.form["map"] = self.picker.draw(ui, picker, self.form["map"])
        rows = form.rows(gap=6)
        self._choose(ui, "model", "Bot on trial", next(rows), self.bots)
        self._choose(ui, "rival", "Compared with", next(rows), {"": "No other bot", **self.bots})
        self._choose(ui, "repeats", "Matches", next(rows), _REPEATS)
        self._choose(ui, "seconds", "Each lasts", next(rows), _SECONDS)

    def _spec(self) -> PlanSpec:
        form = self.form
        bots = [form["model"]]
        if form["rival"] not in ("", form["model"]):
            bots.append(form["rival"])
        return PlanSpec(
            name=form["study"].strip()[:MAX_TITLE] or _THESIS.name,
            bots=tuple(bots),
            map=self.picker.shown(form["map"]),
            repeats=int(form["repeats"]),
            seconds=int(form["seconds"]),
        )

    def _look_at_votes(self, path: Path, spec: PlanSpec) -> tuple[str, bool]:
        try:
            left = matches_left(path, spec)
        except (UserError, OSError) as error:
            return str(error), False
        planned = len(spec.matches)
        if not left:
            return f"The study of this name is complete: {path.name}. Give a new one another name.", False
        minutes = round(left * (spec.seconds + _VOTING_SECONDS) / 60)
        start = "A new study" if left == planned else f"This study goes on, with {left} of {planned} matches left"
        return f"{start}: about {minutes} minutes. Votes are saved in {path.name}, in the studies folder.", True

    def _study_server(self, plan: StudyPlan, votes: Path, port: int) -> "Hosting":
        from game.study.director import Study  # in the worker, since it loads the game's compiled code

        return self._hosting(Study(plan, votes), plan.spec.name, port)
