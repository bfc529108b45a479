"""A match, drawn."""

import arcade

from components.config import Rules
from components.snapshot import Snapshot
from game.client.scene import gpu, props
from game.client.scene.camera import Camera
from game.client.scene.cast import Cast
from game.client.scene.effects import Effects
from game.client.scene.landscape import Landscape
from game.client.scene.particles import Particles
from game.client.scene.shots import Shots
from game.client.scene.sketch import Sketch
from game.client.scene.themes import theme_of
from game.content import Content
from systems.layout import read_layout

VIEW_MARGIN = 3.5  # tiles; a flag or a scarf reaches this far from its owner


class Scene:
    def __init__(self, window: arcade.Window, content: Content, rules: Rules, quality: str = "default") -> None:
        self._layout = read_layout(rules.map)
        self._rules = rules
        self._land = land = Landscape(
            window, content, self._layout, theme_of(content, rules.map), quality, rules, whole=True
        )
        self._props = land.batch(gpu.SPRITE)
        self._sprites = land.batch(gpu.SPRITE)
        self._strokes = land.batch(gpu.STROKE)
        self._ribbons = land.batch(gpu.RIBBON)
        self._dust, self._sparks = (Particles(land.batch(gpu.PARTICLE), land.detail.particles) for _ in range(2))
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
        self._cast = Cast(self._land.atlas, self._rules)
        self._shots = Shots(self._land.atlas, self._rules)
        self._effects = Effects(self._rules, self._cast, self._dust, self._sparks)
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
            self._pickups = current.pickups
            lying = props.pickups(self._layout, self._rules, land.atlas, current.pickups)
            self._props.load_packed(lying + (props.stands(self._layout, land.atlas) if current.flags else []))
        with land.drawing(camera, dt, effects.shake.offset(land.time, camera.shake)):
            now = land.time
            sketch = Sketch()
            effects.viewer = viewer
            effects.bounds = (bounds := camera.bounds(VIEW_MARGIN))
            effects.draw_beams(sketch, now)
            self._cast.draw_flags(sketch, previous, current, alpha, bounds)
            self._cast.draw_remains(sketch, now)
            self._shots.draw(sketch, previous, current, alpha, bounds)
            self._cast.draw(sketch, previous, current, alpha, (now, dt), bounds, viewer, aim)
            self._props.draw()
            self._dust.draw(now)
            for batch, rows in (
                (self._strokes, sketch.strokes),
                (self._ribbons, sketch.ribbons),
                (self._sprites, sketch.sprites),
            ):
                if rows:
                    batch.load_packed(rows)
                    batch.draw()
            self._sparks.draw(now)

    def close(self) -> None:
        """Frees all that the scene holds on the graphics card."""
        self._land.close()
