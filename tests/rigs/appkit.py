"""A stand-in for AppKit and pyglet's bridge to it, as Apple's documents describe it. What is not modelled is a mock."""

import itertools
import re
from collections import deque
from contextlib import nullcontext
from pathlib import Path
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock

import pyglet

RETINA = 2.0
_CONSTANTS = (Path(pyglet.__file__).parent / "libs/darwin/cocoapy/cocoalibs.py").read_text()
MASKS = {name: 1 << int(bit) for name, bit in re.findall(r"^NS(\w+)KeyMask +=\s+1 << (\d+)", _CONSTANTS, re.MULTILINE)}
_addresses = itertools.count(1)


def rect(x, y, width, height):
    return SimpleNamespace(origin=SimpleNamespace(x=x, y=y), size=SimpleNamespace(width=width, height=height))


class Event:
    """`handler` is the view's method that AppKit would call. Each field becomes a getter."""

    def __init__(self, handler, held=(), **fields):
        self.handler = handler
        self.ptr = SimpleNamespace(value=next(_addresses))
        flags = sum(MASKS[name] for name in held)
        usual = {"type": 0, "isARepeat": False, "modifierFlags": flags, "locationInWindow": rect(9, 9, 0, 0).origin}
        for name, value in (usual | fields).items():
            setattr(self, name, lambda value=value: value)


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def associate(self, name, value):
        setattr(self, name, value)

    def __getattr__(self, name):
        return MagicMock()


class NSView(NSObject):
    def convertPoint_fromView_(self, point, view):
        return point

    def addSubview_(self, view):
        view.nextResponder = lambda: self

    def performKeyEquivalent_(self, event):
        return False


class NSWindow(NSObject):
    def initWithContentRect_styleMask_backing_defer_(self, content, *_):
        self._frame = content
        return self

    def frame(self):
        return self._frame

    def backingScaleFactor(self):
        return RETINA

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def setContentView_(self, view):
        self.view = view

    def makeKeyAndOrderFront_(self, sender):
        APP.focus(self)

    def orderOut_(self, sender):
        APP.focus(None)


class Application(NSObject):
    def __init__(self):
        self.queue = deque()
        self.key_window = None
        self.current = None
        self.terminated = False

    def focus(self, window):
        if window is not self.key_window:
            before = self.key_window
            self.key_window = window
            if before:
                before.delegate.windowDidResignKey_(None)
            if window:
                window.delegate.windowDidBecomeKey_(None)

    def isRunning(self):
        return False

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def currentEvent(self):
        return self.current

    def postEvent_atStart_(self, event, at_start):
        self.queue.append(Event(""))

    def nextEventMatchingMask_untilDate_inMode_dequeue_(self, *_):
        if not self.queue:
            return None
        self.current = self.queue.popleft()
        return self.current

    def sendEvent_(self, event):
        if event.handler.startswith("key"):
            if event.handler == "keyDown_" or not event.modifierFlags() & MASKS["Command"]:
                getattr(self.key_window.view._textview, event.handler)(event)
        elif event.handler:
            getattr(self.key_window.view, event.handler)(event)

    def terminate_(self, sender):
        ask = getattr(type(self.delegate), "applicationShouldTerminate_", None)
        self.terminated = not ask or ask(self.delegate, self) != 0

    def scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_(self, interval, target, selector, *_):
        self.on_timer = getattr(target, selector.replace(":", "_"))
        return MagicMock()

    def run(self):
        """The worst that it might do: the timer fires between every two events."""
        self.stopped = False
        while not self.stopped:
            self.on_timer()
            if event := self.nextEventMatchingMask_untilDate_inMode_dequeue_():
                self.sendEvent_(event)

    def stop_(self, sender):
        self.stopped = True


APP = Application()
_CLASSES = {
    "NSObject": NSObject,
    "NSPanel": NSWindow,
    "NSWindow": NSWindow,
    "NSView": NSView,
    "NSTextView": NSView,
    "NSTimer": APP,
    "NSApplication": SimpleNamespace(sharedApplication=lambda: APP),
}


def _subclass(parent, name):
    made = _CLASSES[name] = type(name, (_CLASSES[parent],), {})
    return SimpleNamespace(method=lambda encoding: lambda function: setattr(made, function.__name__, function))


def bridge():
    """In place of both `pyglet.libs.darwin` and its `cocoapy`."""
    module = ModuleType("cocoapy")
    vars(module).update({f"NS{name}KeyMask": mask for name, mask in MASKS.items()})
    vars(module).update(
        __path__=[str(Path(pyglet.__file__).parent / "libs/darwin")],
        __file__=__file__,
        __getattr__=lambda name: b"@" if name.endswith("Encoding") else vars(module).setdefault(name, MagicMock()),
        cocoapy=module,
        ObjCSubclass=_subclass,
        ObjCClass=lambda name: _CLASSES.get(name) or MagicMock(),
        ObjCInstance=lambda instance: instance,
        send_super=lambda instance, *_, **__: instance,
        AutoReleasePool=nullcontext,
        get_selector=str,
        cfstring_to_string=str,
        NSMakeRect=rect,
    )
    return module
