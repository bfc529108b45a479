"""The results screen's button that makes a bot of the player."""

from collections.abc import Callable
from functools import partial

from game.client.play.addon import PracticeAddon
from game.client.shell.progress import ProgressScreen
from game.clone.background import fit_in_subprocess
from game.clone.bot_file import Clone, save_clone

NOTE = "It studies your latest matches, then practises. Esc cancels."


class Cloning(PracticeAddon):
    def buttons(self) -> dict[str, Callable[[], object]]:
        return {} if self.screen.session.player is None else {"Clone me": self._start}

    def _start(self) -> None:
        session = self.screen.session
        assert session.player is not None
        work = partial(fit_in_subprocess, session.snapshot.players[session.player].name, self.app.content.mods)
        self.app.push(ProgressScreen(self.app, "Cloning you", work, self._save, NOTE))

    def _save(self, result: Clone | str) -> None:
        """Nothing is written before this, which a player who has pressed Escape never reaches."""
        if isinstance(result, str):
            self.app.toast(result, bad=True)
        else:
            path = save_clone(result, self.app.content)
            self.app.reload_content()
            self.app.toast(f"{self.app.content.bot(path).name} is ready: pick it among the bots of a match.")
