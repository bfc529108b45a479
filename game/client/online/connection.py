"""A connection to a server. It lies under the lobby and the match, and opens and closes them as the server says."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from components.errors import UserError
from game.client.play.match import MatchScreen
from game.client.scene import sprites
from game.client.shell.app import App
from game.client.shell.progress import ProgressScreen
from game.client.shell.prompt import Prompt
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.toolkit import Ui
from game.common.tasks import Report
from game.content import Content
from game.loading.preparation import wait_for_kernels
from game.net.keep_alive import KeepAlive
from game.net.messages import MAX_PASSWORD, Farewell, Hello, Side
from game.net.sockets import Address, address_text, reachable_at

if TYPE_CHECKING:
    from game.net.client import Client
    from game.net.hosting import HostProcess
    from game.net.looks_fetcher import LooksFetcher
    from game.net.remote import RemoteMatch


class Activity(NamedTuple):
    """The screens for one kind of game that a server can run."""

    between_matches: Callable[["OnlineScreen"], Screen]
    match: Callable[["OnlineScreen"], MatchScreen]
    has_results: bool  # a match that was played to its end stays on screen when the server has moved on


# By the name that the server gives. The screens are imported only once they are needed.
Activities = Mapping[str, Callable[[], Activity]]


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
        app: App,
        client: "Client",
        visit: Visit,
        activities: Activities,
        process: "HostProcess | None" = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        super().__init__(app)
        self.client = client
        self.visit = visit
        self.process = process
        self.clock = clock
        self.invitation = reachable_at(process.opened.address) if process else address_text(visit.address)
        self.fetcher = _fetcher_for(app, client)
        self._activities = activities
        self._activity: Activity | None = None  # known once the server has let us in
        self._match: RemoteMatch | None = None
        self._playing: MatchScreen | None = None
        self._keep_alive = KeepAlive(client.keep_alive)
        if clock is time.perf_counter:  # a simulated network has no use for a thread on the real clock
            self._keep_alive.start()

    def update(self, dt: float) -> None:
        client = self.client
        client.receive(self.clock())
        if client.farewell:
            self._end(client.farewell)
            return
        self.fetcher.update(self.app.content, self.clock())
        if client.welcome and not self._activity:
            self._begin(client.welcome.activity)
        if self._activity:
            self._follow_match(self._activity)
        if self._playing not in self.app.screens:  # a match sends for itself, after its ticks
            client.send(self.clock())

    def draw(self, ui: Ui) -> None:
        _, footer = ui.page("Connecting")
        dots = "." * int(ui.time * 3 % 4)
        ui.text(f"Calling {address_text(self.visit.address)}{dots}", ui.stage.x + 70, ui.stage.y + 130, style.LARGE)
        ui.buttons(footer, Button("Cancel", self.close))

    def leave(self) -> None:
        """Asks first if that would end the game for others."""
        if self.process and len(self.client.lobby.people) != 1:
            text = "You are the host. The game ends for everyone when you leave."
            self.app.ask("Leave?", text, Button("Close the server", self.close), Button("Stay"))
        else:
            self.close()

    def on_return(self) -> None:
        if self._activity:  # the screen between matches can only have closed through an error
            self.close()

    def on_close(self) -> None:
        self._keep_alive.close()
        self.fetcher.close()
        self.client.close()
        if self.process:
            self.process.close()

    def _begin(self, activity: str) -> None:
        if activity not in self._activities:
            self.close()
            raise UserError("The server is running a kind of game that this version does not have.")
        screens = self._activities[activity]()
        self.app.push(screens.between_matches(self))
        self._activity = screens

    def _follow_match(self, activity: Activity) -> None:
        match = self.client.match
        if match and match is not self._match and match.start():
            self._match = match
            if self._playing:
                self.app.remove(self._playing)
            self._playing = activity.match(self)
            self.app.push(self._playing)
        elif not match and self._playing:
            shows_results = activity.has_results and self._playing.session.snapshot.phase == "over"
            if not shows_results:
                self.app.remove(self._playing)

    def _end(self, farewell: Farewell) -> None:
        last_words = self.process.last_words() if self.process else ""
        self.close()
        if last_words:
            self.app.ask("The server has stopped", last_words)
        else:
            self._explain(farewell)

    def _explain(self, farewell: Farewell) -> None:
        app = self.app
        if farewell.trouble == "password":
            app.push(Prompt(app, "Password", farewell.text, "Join", self._try_password, MAX_PASSWORD, secret=True))
        elif farewell.trouble == "identity":
            text = f"{farewell.text} Its fingerprint now begins {self.client.fingerprint[:16]}."
            app.ask("The server has changed", text, Button("Trust it", self._trust), Button("Cancel"))
        elif farewell.trouble == "lost" and not self.process:
            text = f"{farewell.text} If it is still running, it keeps your seat and score."
            app.ask("Disconnected", text, Button("Leave"), Button("Join again", partial(self._join_again, self.visit)))
        else:
            app.ask("Disconnected" if self.client.welcome else "Could not join", farewell.text)

    def _try_password(self, password: str) -> None:
        self._join_again(replace(self.visit, password=password))

    def _trust(self) -> None:
        self._join_again(replace(self.visit, accept=self.client.fingerprint))

    def _join_again(self, visit: Visit) -> None:
        join(self.app, visit, self._activities)


def _fetcher_for(app: App, client: "Client") -> "LooksFetcher":
    from game.net.looks_fetcher import LooksFetcher  # only now, since it loads the game's compiled code

    return LooksFetcher(client, partial(app.toast, bad=True), _read_pictures)


def _read_pictures(content: Content, report: Report) -> None:
    """So that the frame which first shows a server's has none to decode."""
    for source in content.looks_laid_over:
        report(0)
        if source.kind == "sprites":
            sprites.find(content, source.name)


def join(app: App, visit: Visit, activities: Activities) -> None:
    def work(report: Report) -> "Client":
        wait_for_kernels(report)
        report(1, "Looking up the address")
        return connect(app, visit)

    def then(client: "Client") -> None:
        app.push(OnlineScreen(app, client, visit, activities))

    app.push(ProgressScreen(app, "Joining", work, then))


def connect(app: App, visit: Visit, host_key: str = "") -> "Client":
    from game.net.dialling import dial  # in a worker, since it loads the game's compiled code

    name = visit.name or app.settings.name
    colour = app.settings.colour
    hello = Hello(name=name, colour=colour, password=visit.password, host_key=host_key, side=visit.side)
    return dial(visit.address, hello, visit.accept)
