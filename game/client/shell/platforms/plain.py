"""What the game asks of every system's window, with the answers of one that has no desktop."""

from typing import Any

from pyglet.window import Window


class PlainWindow(Window):
    """Its key events give the symbol of the US key in that position, whatever the layout."""

    confined = False  # the pointer is hidden, and kept in the window
    is_captured = False  # its motion then comes only as differences, in window units at the desktop's speed
    always_captures = False  # for a system that cannot confine a pointer in any other way
    icon_channels = "RGBA"  # as the system takes them; pyglet is slow to put them in another order
    _enable_event_queue = True  # pyglet's loop ends the queueing for all later windows, which have no listener yet

    def __init__(self, *args: Any, config: Any, **kwargs: Any) -> None:
        # Nothing needs the depth buffer that arcade asks for, and software rendering is a tenth quicker without it.
        config.depth_size = 0
        config.stencil_size = 0
        super().__init__(*args, config=config, file_drops=True, **kwargs)

    @classmethod
    def room_on(cls, screen: Any) -> tuple[int, int]:
        """The largest window that fits, in window units."""
        return screen.width, screen.height

    def listen(self) -> None:
        """From now on, events are handled as they come."""
        self._enable_event_queue = False
        self.dispatch_pending_events()

    def letter_at(self, place: str) -> int:
        """The code of what that key types in the player's layout, or 0."""
        return 0

    def caption_here(self, place: str) -> str:
        """For a key that is pressed in another way on this system."""
        return ""

    def hold_pointer(self) -> bool:
        """False if it cannot be had for now."""
        return True

    def free_pointer(self) -> None:
        """Undoes `hold_pointer`."""

    def has_more_events(self) -> bool:
        """Whether the system's last turn may have left some waiting."""
        return False
