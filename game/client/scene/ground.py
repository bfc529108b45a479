"""The ground and its decoration: painted for a region of the world, and given to the card only where it is in view."""

from collections.abc import Callable

from arcade.gl import Context

from game.client.scene import styles
from game.client.scene.batch import Batch
from game.client.scene.bounds import NOWHERE, Bounds
from game.client.scene.camera import Camera
from game.client.scene.coats import Coats
from game.client.scene.ground_painter import GroundPainter, PaintedGround
from game.client.scene.pits import ABYSS_BOTTOM

SLACK = 3.0  # how far the camera may move before the rows in view are chosen again
ZOOM_SLACK = 1.5  # and by what factor it may zoom in
SHAKE_ROOM = 0.5
CLOSE_UP = 0.3  # the zoom below which decoration would be mere specks


class Ground:
    def __init__(self, ctx: Context, make_batch: Callable[[styles.Style], Batch], painter: GroundPainter) -> None:
        self._painter = painter
        self._whole: PaintedGround | None = None
        self._coats = Coats(ctx, make_batch)
        self._veils = Coats(ctx, make_batch)
        self._painted = NOWHERE  # where the coats have rows
        self._loaded = NOWHERE  # where their batches have
        self.open_air = NOWHERE
        self._zoom = 1.0

    def change(self, painter: GroundPainter, whole: PaintedGround | None) -> None:
        """A match brings the `whole` map painted, so that play never waits. The editor paints only what it shows."""
        if not painter.paints_as(self._painter):
            self._forget()
        self._painter = painter
        self._whole = whole

    def prepare_for(self, camera: Camera) -> None:
        """Paints and loads whatever has come into view."""
        if (camera.zoom < CLOSE_UP) != (self._zoom < CLOSE_UP):
            self._forget()
        if self._loaded.covers(camera.bounds(SHAKE_ROOM)) and camera.zoom < ZOOM_SLACK * self._zoom:
            return
        self._zoom = camera.zoom
        just_edited = self._painted == NOWHERE and not self._whole  # the camera is still during a stroke
        slack = 0 if just_edited else SLACK / min(camera.zoom, 1)
        self._loaded = camera.bounds(SHAKE_ROOM + slack)
        lit = self._above_abyss(self._loaded)
        if not self._painted.covers(lit):
            self._painted, coats, veils = self._ground_for(lit, just_edited)
            self._coats.replace(coats)
            self._veils.replace(veils)
        self.open_air = self._painter.air_within(lit)
        self._coats.load(self._loaded)
        self._veils.load(self._loaded)

    def draw(self) -> None:
        self._coats.draw()

    def draw_veils(self) -> None:
        """What lies over the fighters."""
        self._veils.draw()

    def close(self) -> None:
        self._coats.close()
        self._veils.close()

    def _forget(self) -> None:
        self._painted = NOWHERE
        self._loaded = NOWHERE

    def _above_abyss(self, view: Bounds) -> Bounds:
        if not self._painter.bottomless:
            return view
        return view._replace(bottom=max(view.bottom, ABYSS_BOTTOM), top=max(view.top, ABYSS_BOTTOM))

    def _ground_for(self, view: Bounds, just_edited: bool) -> PaintedGround:
        decorated = self._zoom >= CLOSE_UP
        if self._whole is None:
            return self._painter.paint(view if just_edited else view.grown(0.1 * (view.right - view.left)), decorated)
        if decorated and self._whole.region.covers(view):
            return self._whole
        return self._painter.paint(view.joined(self._whole.region), decorated)
