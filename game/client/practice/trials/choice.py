"""Which trial to run, and getting it ready."""

from typing import NamedTuple

from game.client.shell.app import App
from game.client.shell.settings import Settings
from game.common.tasks import Report, ignore_progress
from game.content import Content
from game.loading.preparation import prepare
from game.trials.identity import trial_key
from game.trials.records import RecordBook, TrialBest
from game.trials.trial import USUAL_MODE, TimeTrial, lay_out, maps_in_order


class TrialChoice(NamedTuple):
    """By names or paths, so that it can be read again."""

    map: str
    mode: str = USUAL_MODE

    @classmethod
    def last(cls, settings: Settings) -> "TrialChoice":
        return cls(settings.remembered.get("trial.map", ""), settings.remembered.get("trial.mode", USUAL_MODE))

    def remember(self, settings: Settings) -> None:
        settings.remembered |= {"trial.map": self.map, "trial.mode": self.mode}

    def load(self, content: Content, bests: dict[str, TrialBest], report: Report = ignore_progress) -> TimeTrial:
        """For a worker."""
        rules = content.rules(self.map, self.mode)
        prepare(rules, bots=True, report=report)
        best = bests.get(trial_key(rules))
        return lay_out(rules, best.checkpoints if best else ())

    def following(self, content: Content) -> "TrialChoice | None":
        maps = maps_in_order(content)
        later = maps[maps.index(self.map) + 1 :] if self.map in maps else []
        return self._replace(map=later[0]) if later else None


def record_book(app: App) -> RecordBook:
    return RecordBook(app.progress, lambda text: app.toast(text, bad=True))
