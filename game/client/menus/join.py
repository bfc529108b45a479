"""Choosing a server: from those on the local network, or by its address."""

import time

from game.client.online.activity import PLAY
from game.client.online.connection import Activities, Visit, join
from game.client.research.turing_test.activity import STUDY
from game.client.settings.naming import NamingScreen
from game.client.shell.app import App
from game.client.shell.settings import MAX_NAME
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Cell, Ui
from game.net import discovery
from game.net.discovery import Finder, Found
from game.net.messages import VERSION
from game.net.sockets import DEFAULT_PORT, address_text, parse_address

_HEADINGS = ("Server", "Playing", "People", "Address", "")
_WIDTHS = (5, 5, 1.6, 4, 2.4)
_LONGEST_ADDRESS = 260
ACTIVITIES: Activities = {**PLAY, **STUDY}  # a server may be running any of them


def _cells(found: Found) -> list[Cell]:
    listing = found.listing
    remark: Cell = ""
    if listing.version != VERSION:
        remark = "Other version", style.BAD
    elif listing.locked:
        remark = "Password", style.ACCENT
    return [listing.title, listing.about, f"{listing.people} / {listing.capacity}", address_text(found.address), remark]


class JoinScreen(NamingScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        port = discovery.calling_port()
        self.finder = Finder(port) if port else None
        self.found: list[Found] = []
        self.address = app.settings.remembered.get("join.address", "")
        self._offered = False

    def update(self, dt: float) -> None:
        if self.finder and self.on_top:
            self.found = self.finder.look(time.perf_counter())
            if self.found and not self._offered:
                self._offered = True
                self.address = self.address or address_text(self.found[0].address)

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Join")
        form, servers = body.cut_bottom(84, 20)
        entered = self._draw_servers(ui, ui.panel(servers, "On your network"))
        address, name = ui.panel(form).columns(3, 2, gap=20)
        self.address = ui.field("Address", address, self.address, _LONGEST_ADDRESS, f"host:{DEFAULT_PORT}")
        entered |= ui.entered
        self.app.settings.name = ui.field("Your name", name, self.app.settings.name, MAX_NAME)
        accept = Button("Join", self._join, primary=True, enabled=bool(self.address.strip()))
        ui.buttons(footer, Button("Back", self.close), accept)
        if entered:
            accept.press()

    def on_close(self) -> None:
        self.app.save_settings()
        if self.finder:
            self.finder.port.close()

    def _join(self) -> None:
        visit = Visit(parse_address(self.address))
        self.app.settings.remembered["join.address"] = self.address.strip()
        self.app.save_settings()
        join(self.app, visit, ACTIVITIES)

    def _draw_servers(self, ui: Ui, rect: Rect) -> bool:
        """True when one is chosen to join at once."""
        if not self.found:
            text = "Looking for servers. None has answered yet." if self.finder else "The search is switched off."
            ui.label(text, rect, colour=style.MUTED, align="centre", weight="plain")
            return False
        addresses = [address_text(found.address) for found in self.found]
        before = addresses.index(self.address) if self.address in addresses else -1
        rows = [_cells(found) for found in self.found]
        chosen = ui.table("Servers", rect, _HEADINGS, rows, _WIDTHS, before)
        if chosen != before:
            self.address = addresses[chosen]
        return ui.entered and chosen >= 0
