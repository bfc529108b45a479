"""Records a match."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from components.snapshot import Snapshot
from game.client.play.addon import Addon
from game.client.replays.viewer import ReplayViewer
from game.content.provenance import UsedMod
from game.replay import library

if TYPE_CHECKING:
    from game.client.play.match import MatchScreen
    from game.client.practice.screen import PracticeScreen


class RecordingAddon(Addon["MatchScreen"]):
    partial = False  # a client's view of an online match, which lacks what it could not see

    def __init__(self, screen: "MatchScreen") -> None:
        super().__init__(screen)
        self._rules = screen.session.rules
        self._recording = library.Recording(
            self._rules, screen.session.player, self.partial, mods=self.mods(), free=self.is_free(), tell=self._tell
        )

    def is_free(self) -> bool:
        return False

    def mods(self) -> list[UsedMod] | None:
        """Unknown to a client, since they are the server's."""
        return None

    def ticked(self, snapshot: Snapshot) -> None:
        if self.screen.session.rules is not self._rules:
            self._rules = self.screen.session.rules
            self._recording.change_rules(self._rules)
        self._recording.add(snapshot)

    def finish(self) -> None:
        self._recording.close()

    def buttons(self) -> dict[str, Callable[[], object]]:
        if not self._recording.worth_keeping:
            return {}
        path = self._recording.path
        starred = library.is_starred(path)
        return {
            "Watch replay": lambda: self.app.push(ReplayViewer(self.app, path)),
            "Unstar replay" if starred else "Star replay": lambda: library.star(path, not starred),
        }

    def _tell(self, news: str) -> None:
        self.app.toast(news, bad=True)


class PracticeRecording(RecordingAddon):
    screen: "PracticeScreen"

    def is_free(self) -> bool:
        return self.screen.plan.free

    def mods(self) -> list[UsedMod] | None:
        return self.screen.plan.mods(self.app.content)
