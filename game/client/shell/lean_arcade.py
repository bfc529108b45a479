"""Imports arcade without the parts that the game does not use. pyproject.toml caps its version for this."""

import sys
from types import ModuleType

# arcade imports all of itself. Its sound would also open the sound card, which is miniaudio's, and load FFmpeg.
_UNUSED = (
    "arcade.experimental",
    "arcade.hitbox.pymunk",
    "arcade.perf_graph",
    "arcade.pymunk_physics_engine",
    "arcade.sound",
    "arcade.text",
    "arcade.tilemap",
    "pytiled_parser",
)
_UNUSED_DECODER = "pyglet.image.codecs.gdkpixbuf2"  # it would load GTK's libraries


class _HollowModule(ModuleType):
    """Gives an empty class for any name that is imported from it."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (), {"__module__": self.__name__})


def import_lean_arcade() -> None:
    for name in _UNUSED:
        sys.modules.setdefault(name, _HollowModule(name))
    sys.modules.setdefault(_UNUSED_DECODER, None)  # type: ignore[arg-type]  # pyglet does without one that fails
    import arcade

    # A window would compile fifteen shaders for arcade's own drawing, and set some uniforms in each.
    arcade.ArcadeContext.load_program = lambda *_, **__: {}  # type: ignore[assignment, method-assign]
