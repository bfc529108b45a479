import gc
import weakref

import pytest
from PIL import Image

from game.client.ui.rect import Rect


@pytest.mark.parametrize("way", ["image", "icon"])
def test_the_interface_keeps_no_picture_that_its_screen_has_dropped(app, way):
    import arcade

    def draw(colour):
        picture = Image.new("RGBA", (8, 8), colour)
        app.ui.begin(*app.window.get_framebuffer_size())
        getattr(app.ui, way)(picture, Rect(0, 0, 200, 200))
        app.ui.flush()
        return weakref.ref(picture), arcade.get_image().getpixel((50, 50))[:3]

    for colour in ((255, 0, 0), (0, 255, 0), (0, 0, 255)):
        picture, shown = draw(colour)
        gc.collect()
        assert picture() is None
        assert shown == pytest.approx(colour, abs=20)
