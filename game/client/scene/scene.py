"""A match, drawn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import arcade

from components.config import Rules
from components.snapshot import Snapshot
from components.things import NO_THINGS, Things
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
from game.client.scene.scenery import Scenery, scenery_of
from game.client.scene.shots import ShotDrawer
from game.client.scene.themes import theme_of
from game.client.scene.thing_drawer import ThingDrawer
from game.client.scene.tile_feats import TileFeats
from game.content import Content
from systems.layout import read_layout
from systems.starting_things import starting_things

VIEW_MARGIN = 3.5  # tiles; a flag or a scarf reaches this far from its owner

Underlay = Callable[[FrameRows, Atlas, float, float], None]  # adds rows, given the time and the frame's length


class PreparedScene(NamedTuple):
    scenery: Scenery
    things: ThingDrawer


class Scene:
    def __init__(self, window: arcade.Window, content: Content, rules: Rules, quality: str = "default") -> None:
        self._quality = quality
        self._crests: frozenset[str] = frozenset()  # that anyone has worn so far
        scenery, self._things = self.prepare(content, rules)
        self._land = Landscape(window, scenery)
        self._still = RowBatches(self._land.batch)
        self._still_rows: FrameRows | None = None  # those that are loaded
        self._fresh = RowBatches(self._land.batch)
        self._dust = Particles(self._land.batch(styles.PARTICLE), scenery.detail.particles)
        self._sparks = Particles(self._land.batch(styles.PARTICLE), scenery.detail.particles)
        self.reset()

    @property
    def scenery(self) -> Scenery:
        return self._land.scenery

    def prepare(self, content: Content, rules: Rules, things: Things = NO_THINGS) -> PreparedScene:
        """The slow part of `apply`, which a worker can do. `things` are those likely to be in play."""
        layout = read_layout(rules.map)
        scenery = scenery_of(content, layout, theme_of(content, rules.map), rules, self._quality, self._crests)
        drawer = ThingDrawer(PresenterSet(scenery.atlas, rules), starting_things(rules, layout))
        drawer.follow(things, things)
        return PreparedScene(scenery.painted_whole(), drawer)

    def show(self, prepared: PreparedScene) -> None:
        self._land.show(prepared.scenery)
        self._things = prepared.things
        self.reset()

    def apply(self, content: Content, rules: Rules) -> None:
        """Takes up a changed map, theme, weapon or sprite."""
        self.show(self.prepare(content, rules))

    def reset(self) -> None:
        """Forgets all effects under way, as after a seek."""
        self._dust.clear()
        self._sparks.clear()
        scenery = self.scenery
        self._fighters = FighterDrawer(scenery.atlas, scenery.rules)
        self._shots = ShotDrawer(scenery.atlas, scenery.rules)
        tile_feats = TileFeats(scenery.layout.terrain, self._sparks)
        self._effects = SceneEffects(scenery.rules, self._fighters, self._dust, self._sparks, tile_feats)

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
        self._follow_things(previous, current)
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
                underlay(rows, land.scenery.atlas, now, dt)
            self._shots.draw(rows, previous, current, alpha, bounds)
            self._fighters.draw(rows, previous, current, alpha, now, dt, bounds, viewer, aim)
            self._things.draw_on_fighters(rows, moment)

            self._still.draw()
            self._dust.draw(now)
            self._fresh.draw_once(rows)
            self._sparks.draw(now)

    def _load_crests(self, snapshot: Snapshot) -> None:
        """Any sprite may be one, and the rules do not say who will join."""
        scenery = self.scenery
        for player in snapshot.players.values():
            crest = player.crest
            if crest and crest not in scenery.atlas.names and crest in scenery.content.library.sources("sprites"):
                self._crests |= {crest}
        if not self._crests <= scenery.atlas.names:
            self.apply(scenery.content, scenery.rules)

    def _follow_things(self, previous: Snapshot, current: Snapshot) -> None:
        self._things.follow(previous.things, current.things)
        if self._things.still is not self._still_rows:
            self._still_rows = self._things.still
            self._still.load(self._still_rows)

    def close(self) -> None:
        """Frees all that the scene holds on the graphics card."""
        self._land.close()
