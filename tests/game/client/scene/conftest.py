import numpy as np
import pytest

from game.client.scene.camera import Camera


class Screenshots:
    """Draws in the test window and reads the picture back."""

    def __init__(self, window, content):
        self.window = window
        self.content = content
        self.camera = Camera(shake=0)
        self.opened = []

    def keep(self, drawing):
        self.opened.append(drawing)
        return drawing

    def look_at(self, x, y, zoom=2):
        self.camera.jump_to(x, y)
        self.camera.zoom = zoom

    def picture(self, draw, over=(0, 0, 0)):
        """Pixels as [y, x, channel], with y up."""
        self.window.clear(color=over)
        draw()
        width, height = self.window.get_framebuffer_size()
        return np.frombuffer(self.window.ctx.screen.read(), np.uint8).reshape(height, width, 3).astype(int)

    def around(self, picture, x, y, reach=0.0):
        left, bottom = map(round, self.camera.to_screen(x - reach, y - reach))
        right, top = map(round, self.camera.to_screen(x + reach, y + reach))
        return picture[bottom : top + 1, left : right + 1]


@pytest.fixture
def screenshots(app):
    screenshots = Screenshots(app.window, app.content)
    yield screenshots
    for drawing in screenshots.opened:
        drawing.close()
