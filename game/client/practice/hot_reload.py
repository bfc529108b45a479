"""Brings each saved change to a map, bot, weapon or any other content into the running match."""

from dataclasses import replace
from typing import NamedTuple

from components.config import Seat
from game.client.practice.addon import PracticeAddon
from game.client.practice.match import PracticeMatch
from game.client.practice.plan import PracticePlan
from game.client.scene import theme_of
from game.client.shell.memory import free_memory
from game.common.tasks import Cancelled
from game.common.text import printable
from game.content import Content, ContentError
from game.content.problems import briefly
from game.content.reloading import Reloaded, Reloader
from game.loading.preparation import prepare

_PROBLEMS_SHOWN = 3


class ReloadedPlan(NamedTuple):
    plan: PracticePlan
    seats: dict[int, Seat]  # those that the plan's bots were made from, by player


class HotReload(PracticeAddon):
    def __init__(self, screen: PracticeMatch) -> None:
        super().__init__(screen)
        self.reloader = Reloader(self.app.content, self._remake)
        self.reloader.start()
        self._error: Exception | None = None
        self._just_reloaded = False

    def update(self, dt: float) -> None:
        error = self.reloader.error
        if error is not self._error:
            self._error = error
            self.screen.banner = problem_banner(error) if error else ""
        if reloaded := self.reloader.take():
            self._apply(reloaded)
        elif self._just_reloaded:
            free_memory()  # the old minds hold the old graph
        self._just_reloaded = reloaded is not None

    def finish(self) -> None:
        self.reloader.close()

    def _remake(self, content: Content) -> ReloadedPlan:
        """In the reloader's thread."""
        seats = dict(self.session.bots)
        plan = replace(self.screen.plan, bots=tuple(seats.values())).reload(content)
        # Whatever the scene will ask for is read here, and not in a frame.
        theme_of(content, plan.rules.map)
        content.all("sprites")
        prepare(plan.played_rules, bool(seats), self._stop_if_closed)
        return ReloadedPlan(plan, seats)

    def _stop_if_closed(self, share: float, doing: str = "") -> None:
        if self.reloader.closed:
            raise Cancelled

    def _apply(self, reloaded: Reloaded[ReloadedPlan]) -> None:
        plan, seats = reloaded.prepared
        self.app.use_content(reloaded.content)
        self.screen.plan = plan
        if plan.played_rules != self.session.rules:
            self.session.apply(plan.played_rules)
        for (player, old), new in zip(seats.items(), plan.bots, strict=True):
            self._reseat(player, old, new)
        if files := reloaded.files:
            what = files[0].name if len(files) == 1 else f"{len(files)} files"
            self.app.toast(printable(f"Reloaded {what}"))

    def _reseat(self, player: int, old: Seat, new: Seat) -> None:
        """A bot whose file has changed is made afresh, unless the player has swapped it meanwhile."""
        session = self.session
        if session.bots.get(player) is old and old.spec and new.spec and new.spec != old.spec:
            name = new.spec.name if old.name == old.spec.name else old.name
            session.seat_bot(player, replace(new, name=name, team=session.team_of(player)))


def problem_banner(error: Exception) -> str:
    if not isinstance(error, ContentError):
        return str(error)
    lines = [briefly(problem) for problem in error.problems if not problem.warning]
    shown = lines[:_PROBLEMS_SHOWN]
    if len(lines) > _PROBLEMS_SHOWN:
        shown.append(f"and {len(lines) - _PROBLEMS_SHOWN} more: run `godash check`")
    return "\n".join(shown)
