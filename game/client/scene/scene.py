"""A match, drawn."""

from collections.abc import Callable
from functools import partial

import arcade

from components.config import Rules
from components.snapshot import Snapshot
from game.client.scene import styles
from game.client.scene.atlas import Atlas
from game.client.scene.camera import Camera
from game.client.scene.effects import SceneEffects
from game.client.scene.fighters import FighterDrawer
from game.client.scene.frame_rows import FrameRows
from game.client.scene.landscape import Landscape
from game.client.scene.particles import Particles
from game.client.scene.presenter import SceneMoment
from game.client.scene.presenter_set import PresenterSet
from game.client.scene.row_batches import RowBatches
from game.client.scene.shots import ShotDrawer
from game.client.scene.themes import theme_of
from game.client.scene.thing_drawer import ThingDrawer
from game.content import Content
from systems.layout import read_layout
from systems.starting_things import starting_things

VIEW_MARGIN = 3.5  # tiles; a flag or a scarf reaches this far from its owner

Underlay = Callable[[FrameRows, Atlas, float, float], None]  # adds rows, given the time and the frame's length


class Scene:
    def __init__(self, window: arcade.Window, content: Content, rules: Rules, quality: str = "default") -> None:
        self._layout = read_layout(rules.map)
        self._content = content
        self._rules = rules
        theme = theme_of(content, rules.map)
        self._land = Landscape(window, content, self._layout, theme, quality, rules, whole=True)
        self._still = RowBatches(self._land.batch)
        self._fresh = RowBatches(self._land.batch)
        self._dust = Particles(self._land.batch(styles.PARTICLE), self._land.detail.particles)
        self._sparks = Particles(self._land.batch(styles.PARTICLE), self._land.detail.particles)
        self._things = self._new_thing_drawer()
        self.reset()

    def apply(self, content: Content, rules: Rules) -> None:
        """Takes up a changed map, theme, weapon or sprite."""
        if rules.map != self._rules.map:
            self._layout = read_layout(rules.map)
        self._content = content
        self._rules = rules
        self._land.restyle(content, self._layout, theme_of(content, rules.map), rules)
        self._things = self._new_thing_drawer()
        self.reset()

    def reset(self) -> None:
        """Forgets all effects under way, as after a seek."""
        self._dust.clear()
        self._sparks.clear()
        self._fighters = FighterDrawer(self._land.atlas, self._rules)
        self._shots = ShotDrawer(self._land.atlas, self._rules)
        self._effects = SceneEffects(self._rules, self._fighters, self._dust, self._sparks)

    def take(self, snapshot: Snapshot) -> None:
        """Call once for each tick."""
        self._effects.take(snapshot, self._land.time)

    def draw(
        self,
        previous: Snapshot,
        current: Snapshot,
        alpha: float,
        dt: float,
        camera: Camera,
        viewer: int | None = None,
        aim: float | None = None,
        underlay: Underlay | None = None,
    ) -> None:
        """Paints every pixel, `alpha` of the way between two ticks. `aim` overrides the viewer's, in radians."""
        self._load_crests(current)
        land = self._land
        effects = self._effects
        self._things.follow(previous.things, current.things)
        pose_of = partial(self._fighters.pose, previous, current, alpha)
        shake = effects.shake.offset(land.time, camera.shake)
        with land.drawing(camera, dt, shake):
            now = land.time
            bounds = camera.bounds(VIEW_MARGIN)
            effects.viewer = viewer
            effects.bounds = bounds
            rows = FrameRows()
            effects.beams.draw(rows, now)
            line = None if viewer is None else current.players.get(viewer)
            moment = SceneMoment(now, pose_of, line, current.players, current.tick - 1 + alpha, bounds)
            self._things.draw_live(rows, alpha, moment)
            effects.remains.draw(rows, now)
            if underlay:
                underlay(rows, land.atlas, now, dt)
            self._shots.draw(rows, previous, current, alpha, bounds)
            self._fighters.draw(rows, previous, current, alpha, now, dt, bounds, viewer, aim)
            self._things.draw_on_fighters(rows, moment)

            self._still.draw()
            self._dust.draw(now)
            self._fresh.draw_once(rows)
            self._sparks.draw(now)

    def _load_crests(self, snapshot: Snapshot) -> None:
        """Any sprite may be one, and the rules do not say who will join."""
        atlas = self._land.atlas
        for player in snapshot.players.values():
            crest = player.crest
            if crest and not atlas.holds(crest) and crest not in atlas.extras and self._has_sprite(crest):
                atlas.extras.add(crest)
                self.apply(self._content, self._rules)

    def _has_sprite(self, name: str) -> bool:
        return name in self._content.library.sources("sprites")

    def _new_thing_drawer(self) -> ThingDrawer:
        presenters = PresenterSet(self._land.atlas, self._rules)
        return ThingDrawer(presenters, starting_things(self._rules, self._layout), self._still)

    def close(self) -> None:
        """Frees all that the scene holds on the graphics card."""
        self._land.close()
