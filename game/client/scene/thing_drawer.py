"""Draws a match's things, and the components on its fighters, through the presenters."""

from typing import NamedTuple

from components.things import NO_THINGS, Things
from components.units import MAX_FIGHTERS, Point
from components.world.thing import Thing
from game.client.scene.frame_rows import FrameRows
from game.client.scene.interpolation import thing_place_before
from game.client.scene.presenter import SceneMoment
from game.client.scene.presenter_set import Presentation, PresenterSet


class LiveThing(NamedTuple):
    """One that moves between the two ticks, or has a presenter that draws in every frame."""

    presentation: Presentation
    start: Point
    end: Point
    is_wide: bool


class ThingDrawer:
    """The rows of things at rest are `still`, and stay on the graphics card. Only the others take time in a frame."""

    def __init__(self, presenters: PresenterSet, starting: Things) -> None:
        self._presenters = presenters
        self._previous = NO_THINGS
        self._current = NO_THINGS
        self._resting: dict[int, FrameRows] = {}
        self._live: dict[int, LiveThing] = {}
        self._fighters: dict[int, Presentation] = {}
        self._homes = FrameRows()
        presenters.draw_homes(self._homes, starting)
        self.still = self._gather_still()

    def follow(self, previous: Things, current: Things) -> None:
        """Call before drawing each frame, with the two ticks that it lies between."""
        if previous is self._previous and current is self._current:
            return
        sliding = {number for number, live in self._live.items() if live.start != live.end}
        changed = current.differing_from(self._current)
        self._previous = previous
        self._current = current
        still_changed = False
        for number in sorted(changed | sliding):
            if number < MAX_FIGHTERS:
                self._renew_fighter(number)
                continue
            was_resting = number in self._resting
            self._renew_thing(number)
            if was_resting or number in self._resting:
                still_changed = True
        if still_changed:
            self.still = self._gather_still()

    def draw_live(self, out: FrameRows, alpha: float, moment: SceneMoment) -> None:
        for _, (presentation, (start_x, start_y), (end_x, end_y), is_wide) in sorted(self._live.items()):
            x = start_x + (end_x - start_x) * alpha
            y = start_y + (end_y - start_y) * alpha
            if is_wide or moment.view.holds(x, y):
                presentation.draw(out, x, y, self._current, moment)

    def draw_on_fighters(self, out: FrameRows, moment: SceneMoment) -> None:
        for player, presentation in self._fighters.items():
            pose = moment.pose_of(player)
            if pose and moment.view.holds(pose.x, pose.y):
                presentation.draw(out, pose.x, pose.y, self._current, moment)

    def _renew_fighter(self, player: int) -> None:
        presentation = self._presenters.presentation(self._current, player)
        if presentation.parts:
            self._fighters[player] = presentation
        else:
            self._fighters.pop(player, None)

    def _renew_thing(self, number: int) -> None:
        self._resting.pop(number, None)
        self._live.pop(number, None)
        thing = self._current.of(Thing).get(number)
        if thing is None:
            return
        presentation = self._presenters.presentation(self._current, number)
        start = thing_place_before(self._previous, self._current, number)
        end = (thing.x, thing.y)
        if start != end or presentation.every_frame:
            self._live[number] = LiveThing(presentation, start, end, presentation.is_wide)
        else:
            rows = FrameRows()
            presentation.draw(rows, thing.x, thing.y, self._current)
            self._resting[number] = rows

    def _gather_still(self) -> FrameRows:
        rows = FrameRows()
        for number in sorted(self._resting):
            rows.add(self._resting[number])
        rows.add(self._homes)
        return rows
