"""A connection to a server. It lies under the lobby and the match, and opens and closes them as the server says."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from components.errors import UserError
from game.client.shell.progress import ProgressScreen
from game.client.shell.prompt import Prompt
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.toolkit import Ui
from game.common.tasks import CalledOff, Report
from game.loading.preparation import wait_for_kernels
from game.net.keep_alive import KeepAlive
from game.net.messages import MAX_PASSWORD, Farewell, Hello, Side
from game.net.sockets import LOOPBACK, Address, address_text, reachable_at

if TYPE_CHECKING:
    from game.client.shell.app import App
    from game.net.client import Client
    from game.net.hosting import Hosting, HostProcess
    from game.net.remote import RemoteMatch

# For each kind of director: the screen between matches, and the one during them. Each is given the OnlineScreen.
ACTIVITIES = {
    "play": ("online.lobby:LobbyScreen", "online.open_match:OnlinePlayScreen"),
    "study": ("research.study:StudyScreen", "research.study:StudyMatchScreen"),
}


@dataclass(frozen=True)
class Visit:
    address: Address
    password: str = ""
    name: str = ""  # in place of the one in the settings
    side: Side = ""
    accept: str = ""  # a changed fingerprint that the player trusts


class OnlineScreen(Screen):
    def __init__(
        self,
        app: "App",
        client: "Client",
        visit: Visit,
        process: "HostProcess | None" = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(app)
        self.client = client
        self.visit = visit
        self.process = process
        self.clock = clock
        self.invitation = reachable_at(process.opened.address) if process else address_text(visit.address)
        self._between: Screen | None = None
        self._match: RemoteMatch | None = None
        self._playing: Any = None
        self._keep_alive = KeepAlive(client.keep_alive)
        if clock is time.monotonic:  # a simulated network has no use for a thread on the real clock
            self._keep_alive.start()

    def update(self, dt: float) -> None:
        client = self.client
        client.receive(self.clock())
        if client.farewell:
            last_words = self.process.last_words() if self.process else ""
            self.close()
            if last_words:
                self.app.ask("The server has stopped", last_words)
            else:
                self._explain(client.farewell)
            return
        if client.welcome and not self._between:
            self._between = self._screen(0)(self)
            self.app.push(self._between)
        self._follow_match()
        if self._playing not in self.app.screens:
            client.send(self.clock())

    def draw(self, ui: Ui) -> None:
        _, footer = ui.page("Connecting")
        dots = "." * int(ui.time * 3 % 4)
        ui.text(f"Calling {address_text(self.visit.address)}{dots}", ui.stage.x + 70, ui.stage.y + 130, style.LARGE)
        if ui.buttons(footer, "Cancel"):
            self.close()

    def leave(self) -> None:
        """Asks first if that would end the game for others."""
        if self.process and len(self.client.lobby.people) != 1:
            answers = {"Close the server": self.close, "Stay": None}
            self.app.ask("Leave?", "You are the host. The game ends for everyone when you leave.", answers)
        else:
            self.close()

    def on_return(self) -> None:
        if self._between:  # it can only have closed through an error
            self.close()

    def on_close(self) -> None:
        self._keep_alive.close()
        self.client.close()
        if self.process:
            self.process.close()

    def _screen(self, which: int) -> Callable[["OnlineScreen"], Screen]:
        activity = self.client.welcome.activity if self.client.welcome else ""
        if activity not in ACTIVITIES:
            self.close()
            raise UserError("The server is running a kind of game that this version does not have.")
        return resolve_name(f"game.client.{ACTIVITIES[activity][which]}")

    def _follow_match(self) -> None:
        match = self.client.match
        if match and match is not self._match and self._between and match.start():
            self._match = match
            self.app.remove(self._playing)
            self._playing = self._screen(1)(self)
            self.app.push(self._playing)
        elif not match and self._playing in self.app.screens and not self._playing.lingers:
            self.app.remove(self._playing)

    def _explain(self, farewell: Farewell) -> None:
        app = self.app
        visit = self.visit
        if farewell.trouble == "password":

            def retry(password: str) -> None:
                join(app, replace(visit, password=password))

            app.push(Prompt(app, "Password", farewell.text, "Join", retry, MAX_PASSWORD, secret=True))
        elif farewell.trouble == "identity":
            trusting = replace(visit, accept=self.client.fingerprint)
            text = f"{farewell.text} Its fingerprint now begins {self.client.fingerprint[:16]}."
            app.ask("The server has changed", text, {"Trust it": lambda: join(app, trusting), "Cancel": None})
        elif farewell.trouble == "lost" and not self.process:
            text = f"{farewell.text} If it is still running, it keeps your seat and score."
            app.ask("Disconnected", text, {"Leave": None, "Join again": lambda: join(app, visit)})
        else:
            app.ask("Disconnected" if self.client.welcome else "Could not join", farewell.text)


def join(app: "App", visit: Visit) -> None:
    def work(report: Report) -> "Client":
        wait_for_kernels(report)
        report(1, "Looking up the address")
        return _dial(app, visit)

    def then(client: "Client") -> None:
        app.push(OnlineScreen(app, client, visit))

    app.push(ProgressScreen(app, "Joining", work, then))


def host(app: "App", hosting: Callable[[], "Hosting"]) -> None:
    """Starts a server in a process of its own, and joins it. `hosting` is called in a worker."""

    def work(report: Report) -> tuple["Client", Visit, "HostProcess", int]:
        wait_for_kernels(report)
        from game.net.hosting import HostProcess

        report(1, "Opening a port")
        plan = hosting()
        process = HostProcess(plan)
        try:
            report(1, "Joining it")
        except CalledOff:
            process.close()
            raise
        visit = Visit((LOOPBACK, process.opened.address[1]), accept=process.opened.fingerprint)
        return _dial(app, visit, process.host_key), visit, process, plan.port

    def then(result: tuple["Client", Visit, "HostProcess", int]) -> None:
        client, visit, process, wanted = result
        if wanted and visit.address[1] != wanted:
            app.toast(f"Port {wanted} is taken, so the server is on port {visit.address[1]}.")
        app.push(OnlineScreen(app, client, visit, process))

    app.push(ProgressScreen(app, "Starting the server", work, then))


def _dial(app: "App", visit: Visit, host_key: str = "") -> "Client":
    from game.net.dialling import dial

    name = visit.name or app.settings.name
    colour = app.settings.colour
    hello = Hello(name=name, colour=colour, password=visit.password, host_key=host_key, side=visit.side)
    return dial(visit.address, hello, visit.accept)
