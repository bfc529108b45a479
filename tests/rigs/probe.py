"""A screen that holds the pointer as a match does, and notes all that it is told."""

from game.client.shell.screen import Screen


class Probe(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.playing = True
        self.frames = 0
        self.presses = []
        self.pressed_in = []  # for each press, the number of frames before it
        self.closed = False
        self._script = None

    @property
    def holds_pointer(self):
        return self.playing

    @property
    def places(self):
        return [press.place for press in self.presses]

    def run(self, script):
        """Runs the game's real loop, with a step of the generator in each frame, until that ends."""
        self.app.survives_errors = False
        self._script = script
        self.app.window.run_app()

    def update(self, dt):
        self.frames += 1
        if self._script and next(self._script, "ended") == "ended":
            self.close()

    def on_press(self, press):
        self.presses.append(press)
        self.pressed_in.append(self.frames)
        return press.action != "fullscreen"

    def on_focus_lost(self):
        self.playing = False

    def on_close(self):
        self.closed = True
