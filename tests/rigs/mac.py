"""Turns this process into a simulated Mac: pyglet's own Cocoa window, view, delegates and loops, over `appkit`.

It cannot be undone, and must come before arcade is imported. OpenGL is lent by a hidden X11 window.
"""

import ctypes
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet

from tests.rigs import appkit


def become_a_mac(m1):
    pyglet.options.shadow_window = False
    lender = pyglet.window.Window(1280, 800, visible=False)
    sys.modules["pyglet.libs.darwin"] = sys.modules["pyglet.libs.darwin.cocoapy"] = appkit.bridge()
    with patch.object(ctypes, "c_void_p", MagicMock()):  # through which pyglet reads AppKit's own constants
        from pyglet.app import cocoa as loops
        from pyglet.window.cocoa import CocoaWindow

    class WindowOnLentContext(CocoaWindow):
        def __init__(self, *args, **kwargs):
            super().__init__(*args, context=_lent_context(lender, self), **kwargs)

    pyglet.app.windows.discard(lender)
    pyglet.window.Window = WindowOnLentContext
    pyglet.app.platform_event_loop = loops.CocoaPlatformEventLoop()
    if m1:
        pyglet.app.EventLoop = loops.CocoaAlternateEventLoop
    lender.screen.capture_display = lender.screen.release_display = MagicMock()
    import arcade  # noqa: F401  (for Linux's sound and fonts)

    with patch.object(pyglet, "compat_platform", "darwin"):
        import game.client.shell.desktop  # noqa: F401
    use_layout({})


def use_layout(letters):
    """By key code. Stands in for the Carbon framework."""
    from game.client.shell.platforms import mac_keys

    def translate(layout, code, action, modifiers, keyboard, options, dead, room, written, out):
        out[0] = ord(letters.get(code.value, "\0"))

    carbon = MagicMock(UCKeyTranslate=translate)
    for name in (
        "TISCopyCurrentASCIICapableKeyboardLayoutInputSource",
        "TISGetInputSourceProperty",
        "CFDataGetBytePtr",
        "LMGetKbdType",
    ):
        setattr(carbon, name, lambda *_: 1)
    mac_keys._carbon = lambda: carbon


def _lent_context(lender, window):
    context = lender.context
    lender.switch_to()
    context.attach = context.detach = context.update_geometry = context.set_full_screen = MagicMock()
    view = SimpleNamespace(
        bounds=lambda: None,
        convertRectToBacking_=lambda _: appkit.rect(0, 0, *(length * appkit.RETINA for length in window.size)),
    )
    context._nscontext = SimpleNamespace(view=lambda: view)
    return context
