"""Finds the presenters, and works out which of them draw a thing or a fighter."""

import importlib
import inspect
import pkgutil
from typing import Any, NamedTuple

from components.config import Rules
from components.thing_spec import ThingSpec
from components.things import Things
from components.units import MAX_FIGHTERS
from components.world.thing import Thing
from game.client.scene import presenters
from game.client.scene.atlas import Atlas
from game.client.scene.frame_rows import FrameRows
from game.client.scene.kind_pictures import FIGHTER_PICTURE, KindPicture, kind_picture
from game.client.scene.presenter import AT_REST, Presenter, SceneMoment, Subject
from game.client.scene.sprites import UNKNOWN_KIND

FIGHTER_SPEC = ThingSpec.model_construct()


def presenter_classes() -> list[type[Presenter]]:
    """Lowest layer first, then by the name of the file."""
    found = []
    for file in pkgutil.iter_modules(presenters.__path__):
        module = importlib.import_module(f"{presenters.__name__}.{file.name}")
        for member in vars(module).values():
            if inspect.isclass(member) and member.__module__ == module.__name__ and issubclass(member, Presenter):
                found.append(member)
    return sorted(found, key=lambda presenter: presenter.layer)


class Presentation(NamedTuple):
    """All that it takes to draw one thing or fighter, until something seen of it changes."""

    number: int
    spec: ThingSpec
    picture: KindPicture
    parts: list[tuple[Presenter, Any]]  # each with its row

    @property
    def every_frame(self) -> bool:
        return any(presenter.every_frame for presenter, _ in self.parts)

    @property
    def is_wide(self) -> bool:
        return any(presenter.is_wide for presenter, _ in self.parts)

    def draw(self, out: FrameRows, x: float, y: float, things: Things, moment: SceneMoment = AT_REST) -> None:
        subject = Subject(self.number, x, y, self.spec, self.picture, things, *moment)
        for presenter, row in self.parts:
            presenter.draw(out, row, subject)


class PresenterSet:
    """One of each presenter, for the sprites that the atlas now holds."""

    def __init__(self, atlas: Atlas, rules: Rules) -> None:
        self._atlas = atlas
        self._rules = rules
        self._specs = rules.thing_kinds()
        self._pictures: dict[str, KindPicture] = {}
        self._presenters = [presenter(atlas, rules) for presenter in presenter_classes()]
        self._chosen: dict[frozenset[str], list[Presenter]] = {}

    def presentation(self, things: Things, number: int) -> Presentation:
        parts = self._parts(things, number)
        if number < MAX_FIGHTERS:
            return Presentation(number, FIGHTER_SPEC, FIGHTER_PICTURE, parts)
        kind = things.of(Thing)[number].kind
        spec = self._specs.get(kind, UNKNOWN_KIND)
        if kind not in self._pictures:
            self._pictures[kind] = kind_picture(self._atlas, self._rules, kind, spec)
        return Presentation(number, spec, self._pictures[kind], parts)

    def draw_homes(self, out: FrameRows, starting: Things) -> None:
        for number, thing in starting.of(Thing).items():
            shown = self.presentation(starting, number)
            subject = Subject(number, thing.x, thing.y, shown.spec, shown.picture, starting, *AT_REST)
            for presenter, row in shown.parts:
                presenter.draw_home(out, row, subject)

    def _parts(self, things: Things, number: int) -> list[tuple[Presenter, Any]]:
        components = frozenset(things.components_of(number))
        if components not in self._chosen:
            self._chosen[components] = self._choose(components)
        return [(presenter, things[presenter.component.__name__][number]) for presenter in self._chosen[components]]

    def _choose(self, components: frozenset[str]) -> list[Presenter]:
        """Those that draw something with these components."""
        present = [presenter for presenter in self._presenters if presenter.component.__name__ in components]
        replaced = {component for presenter in present for component in presenter.replaces}
        return [presenter for presenter in present if presenter.component not in replaced]
