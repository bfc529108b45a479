"""What the host of a study with no window can type into its terminal."""

import logging

from game.common.terminal import Terminal
from game.net.messages import Order
from game.net.server import Server

HELP = "Commands: people, kick NAME, end (show the results so far), quit (stop, to go on later)"

log = logging.getLogger(__name__)


class StudyConsole(Terminal):
    def __init__(self, server: Server) -> None:
        self._server = server
        super().__init__(self._carry_out)

    def _carry_out(self, word: str, rest: str) -> None:
        people = [member.name for member in self._server.members]
        if word == "end":
            self._server.order(Order("end"))
        elif word == "kick" and rest.casefold() in map(str.casefold, people):
            self._server.order(Order("kick", rest))
        elif word in ("people", "kick"):
            log.info("Here: %s", ", ".join(people) or "no one")
        elif word:
            log.info(HELP)
