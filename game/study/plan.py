"""What a study is to do. The defaults are the experiment of Guimarães's thesis (2019)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from components.config import Rules, Seat
from components.errors import UserError
from components.specs.base import Spec, quantity, setting
from components.units import MAX_FIGHTERS
from game.content import DEFAULT_MAP, Content, read_spec
from game.content.looks import NO_LOOKS, Looks
from game.content.looks_gatherer import looks_of
from game.content.provenance import UsedMod, mods_used
from game.net.messages import MAX_TITLE
from game.study.vote import HUMAN
from systems.objectives import objective_of


class PlanSpec(Spec):
    """A study's plan, as a YAML file."""

    format: int = quantity(1, 1, 1, "version", "The version of this kind of file.")
    name: str = setting("Turing test", "Shown to those who join.", max_length=MAX_TITLE)
    bots: tuple[str, ...] = setting(("regular",), "The models on trial: names or paths.", min_length=1, max_length=40)
    map: str = setting(DEFAULT_MAP, "A name or a path.")
    mode: str = setting("dm", "A name or a path.")
    fighters: int = quantity(4, 2, MAX_FIGHTERS, "fighters", "In each match, people and bots together.")
    mixes: tuple[Annotated[int, Field(ge=1, le=MAX_FIGHTERS)], ...] = setting(
        (), "How many fighters are people. Left out, every number from `fighters` down to 1.", max_length=100
    )
    repeats: int = quantity(3, 1, 100, "matches", "How often each mix is played.")
    seconds: float = quantity(120, 1, 3600, "seconds", "Length of a match.")
    countdown: float = quantity(5, 0, 30, "seconds", "Wait before a match, in which each learns who they are.")
    voting_time: float = quantity(120, 5, 3600, "seconds", "The longest that voting may take.")
    record: bool = setting(True, "Whether the server keeps a starred replay of each match.")

    @property
    def matches(self) -> tuple[int, ...]:
        """The number of people in each, in no order of play."""
        every_mix = tuple(range(self.fighters, 0, -1))
        return (self.mixes or every_mix) * self.repeats


@dataclass(frozen=True)
class StudyPlan:
    """With every name looked up."""

    spec: PlanSpec
    rules: Rules
    bots: tuple[Seat, ...]
    mods: tuple[UsedMod, ...]
    looks: Looks = NO_LOOKS


def read_plan(path: Path, content: Content) -> StudyPlan:
    """Paths in it start from its own folder."""

    def located(name: str) -> str:
        is_path = name.lower().endswith((".yaml", ".yml"))
        return str(path.parent / name.replace("\\", "/")) if is_path else name

    spec = read_spec(path, PlanSpec)
    places = {"map": located(spec.map), "mode": located(spec.mode), "bots": tuple(map(located, spec.bots))}
    try:
        return plan_from(spec.model_copy(update=places), content)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def plan_from(spec: PlanSpec, content: Content) -> StudyPlan:
    if max(spec.matches) > spec.fighters:
        raise UserError(f"a mix of {max(spec.matches)} people does not fit in {spec.fighters} fighters")
    bots = tuple(map(content.seat, spec.bots))
    names = [HUMAN, *(bot.bot.casefold() for bot in bots)]
    for name in names:
        if names.count(name) > 1:
            raise UserError(f"the votes could not tell two models called {name} apart. Remove or rename one bot")
    # Every match is as long as every other, so those who sit one out learn nothing from the wait.
    timing = {"time_limit": spec.seconds, "countdown": spec.countdown, "sudden_death": False, "score_limit": 0}
    mode = content.mode(spec.mode).model_copy(update=timing | {"round_limit": 0})
    objective = objective_of(mode)
    objective.check_anonymity()
    most = objective.most_players
    if spec.fighters > most:
        raise UserError(f"the mode {mode.name} holds at most {most} fighters, as it brings in bots of its own")
    rules = content.rules(spec.map, mode)
    mods = tuple(mods_used(content, [spec.map], spec.mode, spec.bots))
    [looks] = looks_of(content, [rules])  # with no bot's crest, which would tell who may be playing
    return StudyPlan(spec, rules, bots, mods, looks)
