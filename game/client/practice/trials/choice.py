"""Which trial to run, and getting it ready."""

from typing import NamedTuple

from game.common.tasks import Report, ignore_progress
from game.content import Content
from game.loading.preparation import prepare
from game.trials.identity import trial_key
from game.trials.records import TrialBest
from game.trials.trial import USUAL_MODE, Trial, lay_out


class TrialChoice(NamedTuple):
    """By names or paths, so that it can be read again."""

    map: str
    mode: str = USUAL_MODE

    def load(self, content: Content, bests: dict[str, TrialBest], report: Report = ignore_progress) -> Trial:
        """For a worker."""
        rules = content.rules(self.map, self.mode)
        prepare(rules, bots=True, report=report)
        best = bests.get(trial_key(rules))
        return lay_out(rules, best.checkpoints if best else ())

    def following(self, content: Content) -> "TrialChoice | None":
        maps = maps_in_order(content)
        later = maps[maps.index(self.map) + 1 :] if self.map in maps else []
        return self._replace(map=later[0]) if later else None


def maps_in_order(content: Content) -> list[str]:
    """The courses by their descriptions, which number them, and then the arenas."""
    maps = content.all("maps")
    courses = [name for name, map in maps.items() if map.course]
    return [*sorted(courses, key=lambda name: (not maps[name].description, maps[name].description)), *content.arenas()]
