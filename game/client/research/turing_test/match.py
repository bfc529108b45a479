"""A match of a Turing test."""

from game.client.online.match import OnlineMatchScreen
from game.client.play.hud.look import name_colour, plate
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui


class StudyMatchScreen(OnlineMatchScreen):
    """With no chat, and a reminder of who one is: in the thesis, a judge mistook it."""

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        snapshot = self.session.snapshot
        own = self.session.player
        if self.on_top and snapshot.phase == "countdown" and own in snapshot.players:
            you = snapshot.players[own]
            box = Rect(ui.screen.cx - 190, ui.screen.cy + 70, 380, 76)
            plate(ui, box)
            picture, name = box.inset(22, 4).cut_left(68)
            ui.icon(self.hud.icons.portrait(you), picture)
            ui.label(f"You are {you.name}", name, 30, name_colour(you), weight="display")
