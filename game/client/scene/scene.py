"""A match, drawn."""

import arcade

from components.config import Rules
from components.snapshot import Snapshot
from game.client.scene import props, styles
from game.client.scene.camera import Camera
from game.client.scene.effects import Effects
from game.client.scene.fighters import FighterDrawer
from game.client.scene.frame_rows import FrameRows
from game.client.scene.landscape import Landscape
from game.client.scene.particles import Particles
from game.client.scene.shots import ShotDrawer
from game.client.scene.themes import theme_of
from game.content import Content
from systems.layout import read_layout

VIEW_MARGIN = 3.5  # tiles; a flag or a scarf reaches this far from its owner


class Scene:
    def __init__(self, window: arcade.Window, content: Content, rules: Rules, quality: str = "default") -> None:
        self._layout = read_layout(rules.map)
        self._rules = rules
        theme = theme_of(content, rules.map)
        self._land = Landscape(window, content, self._layout, theme, quality, rules, whole=True)
        self._props = self._land.batch(styles.SPRITE)
        self._sprites = self._land.batch(styles.SPRITE)
        self._strokes = self._land.batch(styles.STROKE)
        self._ribbons = self._land.batch(styles.RIBBON)
        self._dust = Particles(self._land.batch(styles.PARTICLE), self._land.detail.particles)
        self._sparks = Particles(self._land.batch(styles.PARTICLE), self._land.detail.particles)
        self.reset()

    def apply(self, content: Content, rules: Rules) -> None:
        """Takes up a changed map, theme, weapon or sprite."""
        if rules.map != self._rules.map:
            self._layout = read_layout(rules.map)
        self._rules = rules
        self._land.restyle(content, self._layout, theme_of(content, rules.map), rules)
        self.reset()

    def reset(self) -> None:
        """Forgets all effects under way, as after a seek."""
        self._dust.clear()
        self._sparks.clear()
        self._fighters = FighterDrawer(self._land.atlas, self._rules)
        self._shots = ShotDrawer(self._land.atlas, self._rules)
        self._effects = Effects(self._rules, self._fighters, self._dust, self._sparks)
        self._pickups: tuple[bool, ...] | None = None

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
    ) -> None:
        """Paints every pixel, `alpha` of the way between two ticks. `aim` overrides the viewer's, in radians."""
        land = self._land
        effects = self._effects
        if current.pickups != self._pickups:
            self._load_props(current)
        shake = effects.shake.offset(land.time, camera.shake)
        with land.drawing(camera, dt, shake):
            now = land.time
            bounds = camera.bounds(VIEW_MARGIN)
            effects.viewer = viewer
            effects.bounds = bounds
            rows = FrameRows()
            effects.beams.draw(rows, now)
            self._fighters.draw_flags(rows, previous, current, alpha, bounds)
            effects.remains.draw(rows, now)
            self._shots.draw(rows, previous, current, alpha, bounds)
            self._fighters.draw(rows, previous, current, alpha, now, dt, bounds, viewer, aim)

            self._props.draw()
            self._dust.draw(now)
            self._strokes.draw_once(rows.strokes)
            self._ribbons.draw_once(rows.ribbons)
            self._sprites.draw_once(rows.sprites)
            self._sparks.draw(now)

    def _load_props(self, snapshot: Snapshot) -> None:
        self._pickups = snapshot.pickups
        rows = props.pickups(self._layout, self._rules, self._land.atlas, snapshot.pickups)
        if snapshot.flags:
            rows += props.stands(self._layout, self._land.atlas)
        self._props.load_packed(rows)

    def close(self) -> None:
        """Frees all that the scene holds on the graphics card."""
        self._land.close()
