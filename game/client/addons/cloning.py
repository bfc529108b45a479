"""The results screen's button that makes a bot of the player."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.addon import PracticeAddon
from game.client.screens.progress import Progress
from game.clone.apart import clone_apart

NOTE = "It studies your latest matches, then practises until it plays like you."


class Cloning(PracticeAddon):
    def buttons(self) -> dict[str, Callable[[], object]]:
        return {} if self.screen.session.player is None else {"Clone me": self._start}

    def _start(self) -> None:
        session = self.screen.session
        assert session.player is not None
        work = partial(clone_apart, session.snapshot.players[session.player].name, self.app.content.mods)
        self.app.push(Progress(self.app, "Cloning you", work, self._announce, NOTE))

    def _announce(self, result: Path | str) -> None:
        if isinstance(result, str):
            self.app.toast(result, bad=True)
        else:
            self.app.reload_content()
            self.app.toast(f"{self.app.content.bot(result).name} is ready: pick it among the bots of a match.")
