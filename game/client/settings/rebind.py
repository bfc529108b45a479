"""Waiting for the key or button that an action is to have."""

from game.client.play.hud.cards import draw_hints
from game.client.shell.app import App
from game.client.shell.bindings import ACTIONS
from game.client.shell.keys import Press
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.toolkit import Ui


class RebindScreen(Screen):
    overlay = True

    def __init__(self, app: App, action: str, slot: int) -> None:
        super().__init__(app)
        self.action = action
        self.slot = slot

    def draw(self, ui: Ui) -> None:
        ui.rect(ui.screen, style.SHADE)
        box = ui.panel(ui.stage.centred(560, 210))
        ui.text(ACTIONS[self.action].caption, box.cx, box.y + 26, 32, style.ACCENT, "centre", "display")
        ui.text("Press a key or a mouse button, or turn the wheel", box.cx, box.y + 76, align="centre", weight="plain")
        draw_hints(ui, ((("Esc",), "Cancel"), (("Delete",), "No key")), box.bottom - 26)

    def on_press(self, press: Press) -> bool:
        settings = self.app.settings
        if press.key == "DELETE":
            settings.bind(self.action, self.slot, None)
        elif press.key != "ESCAPE":
            if press.action not in ("", self.action):
                key = self.app.window.caption_of(press.place)
                self.app.toast(f"{key} was taken from “{ACTIONS[press.action].caption}”")
            settings.bind(self.action, self.slot, press.place)
        self.close()
        return True
