"""Brings each saved change to a map, bot, weapon or any other content into the running match."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from components.config import Rules, Seat
from game.client.play.hud.kit import HudKit
from game.client.practice.addon import PracticeAddon
from game.client.practice.match import PracticeMatch
from game.client.practice.plan import PracticePlan
from game.client.scene.scene import PreparedScene
from game.client.shell.memory import free_memory
from game.common.tasks import Cancelled
from game.common.text import printable
from game.content import Content, ContentError
from game.content.problems import briefly
from game.content.reloading import Reloader
from game.loading.preparation import prepare

if TYPE_CHECKING:
    from systems.arena import Arena

_PROBLEMS_SHOWN = 3


class ReloadedMatch(NamedTuple):
    plan: PracticePlan
    seats: dict[int, Seat]  # the plan's bots, by player
    arena: "Arena"
    scene: PreparedScene
    hud: HudKit


class HotReload(PracticeAddon):
    """A worker makes all that it can. One frame then swaps it in, and each of the next sees to one bot."""

    def __init__(self, screen: PracticeMatch) -> None:
        super().__init__(screen)
        self._error: Exception | None = None
        self._steps: Iterator[None] | None = None
        self.reloader = Reloader(self.app.content, self._remake)
        self.reloader.start()

    @property
    def is_under_way(self) -> bool:
        return self._steps is not None

    def update(self, dt: float) -> None:
        error = self.reloader.error
        if error is not self._error:
            self._error = error
            self.screen.banner = problem_banner(error) if error else ""
        if self._steps is None and (reloaded := self.reloader.take()) and reloaded.prepared:
            self._steps = self._bring_in(reloaded.prepared, reloaded.files)
        if self._steps is not None:
            try:
                next(self._steps)
            except StopIteration:
                self._steps = None

    def finish(self) -> None:
        self.reloader.close()

    def _remake(self, content: Content) -> ReloadedMatch | None:
        """In the reloader's thread. It first asks with the present content, only to learn which files are read."""
        with self.app.window.gate.between_frames():
            seats = dict(self.session.bots)
            plan = replace(self.screen.plan, bots=tuple(seats.values())).reload(content)
            if content is self.app.content:
                return None
            return self._made_ready(content, plan, dict(zip(seats, plan.bots, strict=True)))

    def _made_ready(self, content: Content, plan: PracticePlan, seats: dict[int, Seat]) -> ReloadedMatch:
        rules = plan.played_rules
        if rules == self.session.rules:
            rules = self.session.rules
        prepare(rules, bool(seats), self._stop_if_closed)
        scene = self.view.prepare(content, rules)
        hud = HudKit(content, rules, scene.scenery.layout)
        hud.icons.make_ahead(self.session.snapshot.players.values())
        return ReloadedMatch(plan, seats, _surveyed_arena(rules, plan.bots), scene, hud)

    def _stop_if_closed(self, share: float, doing: str = "") -> None:
        if self.reloader.closed:
            raise Cancelled

    def _bring_in(self, match: ReloadedMatch, files: Sequence[Path]) -> Iterator[None]:
        """A step in each frame."""
        self._swap_in(match)
        if files:
            what = files[0].name if len(files) == 1 else f"{len(files)} files"
            self.app.toast(printable(f"Reloaded {what}"))
        yield
        for player, seat in match.seats.items():
            if self._reseat(player, seat):
                yield
        while self.session.match.wake_bot():
            yield
        free_memory()  # the old minds hold the old graph

    def _swap_in(self, match: ReloadedMatch) -> None:
        self.app.use_content(match.scene.scenery.content)
        self.screen.plan = match.plan
        if match.arena.rules is not self.session.rules:
            self.session.move_to(match.arena)
        self.view.show(match.scene)
        self.screen.hud.use(match.hud)

    def _reseat(self, player: int, new: Seat) -> bool:
        """A bot whose file has changed is made afresh, unless the player has swapped it meanwhile."""
        session = self.session
        old = session.bots.get(player)
        if not (old and old.spec and new.spec) or old.bot != new.bot or old.spec == new.spec:
            return False
        name = new.spec.name if old.name == old.spec.name else old.name
        session.seat_bot(player, replace(new, name=name, team=session.team_of(player)))
        return True


def _surveyed_arena(rules: Rules, bots: Iterable[Seat]) -> "Arena":
    """Its surveys are kept, so the bots will find theirs made."""
    from game.common.graphs import graph_for  # these load numba, which the menu does not wait for
    from game.match import arena_for
    from systems.ai.tactics.survey import survey_of

    arena = arena_for(rules)
    for forbidden in {seat.spec.moves.forbid for seat in bots if seat.spec}:
        survey_of(arena.layout, graph_for(rules), forbidden)
    return arena


def problem_banner(error: Exception) -> str:
    if not isinstance(error, ContentError):
        return str(error)
    lines = [briefly(problem) for problem in error.problems if not problem.warning]
    shown = lines[:_PROBLEMS_SHOWN]
    if len(lines) > _PROBLEMS_SHOWN:
        shown.append(f"and {len(lines) - _PROBLEMS_SHOWN} more: run `godash check`")
    return "\n".join(shown)
