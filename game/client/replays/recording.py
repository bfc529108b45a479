"""Records a match as it is played."""

from functools import partial
from pathlib import Path

from components.snapshot import Snapshot
from game.client.play.addon import Addon
from game.client.play.session import Session
from game.client.replays.viewer import ReplayViewer
from game.client.shell.app import App
from game.client.ui.button import Button
from game.content.looks import Looks
from game.content.provenance import UsedMod
from game.replay import library


class RecordingAddon(Addon):
    def __init__(
        self, app: App, session: Session, mods: list[UsedMod] | None = None, free: bool = False, own_view: bool = False
    ) -> None:
        """`own_view` is for a client of an online match, which lacks what it could not see."""
        self._app = app
        self._session = session
        self._rules = session.rules
        warn = partial(app.toast, bad=True)
        self._recording = library.Recording(self._rules, session.player, own_view, mods=mods, free=free, tell=warn)

    def ticked(self, snapshot: Snapshot) -> None:
        if self._session.rules is not self._rules:
            self._rules = self._session.rules
            self._recording.change_rules(self._rules)
        self._recording.add(snapshot, self._session.unseen())

    def add_looks(self, looks: Looks) -> None:
        self._recording.add_looks(looks)

    def finish(self) -> None:
        self._recording.close()

    @property
    def path(self) -> Path | None:
        """Of the replay, if there is one to watch."""
        return self._recording.path if self._recording.worth_keeping else None

    def buttons(self) -> list[Button]:
        path = self.path
        if path is None:
            return []
        starred = library.is_starred(path)
        caption = "Unstar replay" if starred else "Star replay"
        return [
            Button("Watch replay", lambda: self._app.push(ReplayViewer(self._app, path))),
            Button(caption, partial(library.star, path, not starred), name="Star replay"),
        ]
