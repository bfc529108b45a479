"""The results screen's button that makes a bot of the player."""

from collections.abc import Callable
from functools import partial

from game.client.practice.addon import PracticeAddon
from game.client.practice.clone_card import CloneCard, keep_clone, start_cloning
from game.client.practice.match import PracticeMatch
from game.client.practice.plan import PracticePlan
from game.client.ui.button import Button
from game.clone.bot_file import Clone
from game.clone.sources import is_plain_fight

DUEL_MODE = "dm"
DUEL_LIMITS = {"score_limit": 5}


class Cloning(PracticeAddon):
    def __init__(self, screen: PracticeMatch, start: Callable[[PracticePlan], object]) -> None:
        super().__init__(screen)
        self._start_match = start

    def buttons(self) -> list[Button]:
        if self.session.player is None or not is_plain_fight(self.session.rules.mode):
            return []
        name = self.session.snapshot.players[self.session.player].name
        return [Button("Clone me", partial(start_cloning, self.app, name, self._save))]

    def _save(self, result: Clone | str) -> None:
        """Nothing is written before this, which a player who has pressed Escape never reaches."""
        if isinstance(result, str):
            self.app.toast(result, bad=True)
        else:
            bot = keep_clone(self.app, result)
            self.app.push(CloneCard(self.app, bot, partial(self._fight, bot)))

    def _fight(self, bot: str) -> None:
        """A duel on the map that was just played."""
        content = self.app.content
        map = self.screen.plan.map
        rules = content.rules(map or self.session.rules.map, DUEL_MODE)
        self.screen.close()
        self._start_match(PracticePlan(rules, (content.seat(bot),), limits=DUEL_LIMITS, map=map, mode=DUEL_MODE))
