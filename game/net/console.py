"""What the host of a dedicated server can type into its terminal."""

import logging
from collections.abc import Sequence

from game.common.terminal import Terminal
from game.net.lobby import Lobby
from game.net.messages import Order
from game.net.server import Server

HELP = "Commands: people, kick NAME, say TEXT, map NAME, start, end, quit"
NO_ONE = "No one is here."

log = logging.getLogger(__name__)


class Console(Terminal):
    def __init__(self, server: Server, lobby: Lobby) -> None:
        self._server = server
        self._lobby = lobby
        super().__init__(self._carry_out)

    def _carry_out(self, word: str, rest: str) -> None:
        people = [member.name for member in self._server.members]
        if word == "people":
            log.info("%s", ", ".join(people) or NO_ONE)
        elif word == "say" and rest:
            self._lobby.chat.announce(f"Server: {rest}")
        elif word == "start":
            self._server.order(Order("start"))
        elif word == "end":
            self._server.order(Order("end"))
        elif word == "kick":
            self._order_by_name(Order("kick", rest), people)
        elif word == "map":
            self._order_by_name(Order("map", rest), self._lobby.maps)
        elif word:
            log.info(HELP)

    def _order_by_name(self, order: Order, names: Sequence[str]) -> None:
        if order.name.casefold() in map(str.casefold, names):
            self._server.order(order)
        elif names:
            log.info("%r is not one of: %s", order.name, ", ".join(names))
        else:
            log.info(NO_ONE)
