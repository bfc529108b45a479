"""Whatever is in a player's records, the screens that show them open."""

import pytest

from game.circuit.record import CircuitRecord
from game.client.practice.circuit.screen import CircuitScreen
from game.client.practice.diagnosis.trends_page import TrendsPage
from game.client.practice.drills.choosing import DrillsScreen
from game.client.practice.trials.menu import TrialsScreen
from game.client.shell.screen import Screen
from game.coaching.history import MatchHistory
from game.content.mods import mods_folder
from game.drills.scores import DrillScores
from game.trials.records import TrialRecords
from tests.rigs.drills import write_drill
from tests.rigs.fuzzing import SAMPLES, fuzz
from tests.rigs.zips import write_folder


class TrendsOnly(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.page = TrendsPage(app.progress.read(MatchHistory), "Deathmatch", "regular")

    def draw(self, ui):
        self.page.draw(ui, ui.stage)


SHOWN_BY = {
    "progress-1/circuit.json": (CircuitRecord, CircuitScreen),
    "progress-drills-1-edition.json": (DrillScores, DrillsScreen),
    "progress-matches-1.json": (MatchHistory, TrendsOnly),
    "trials-1/record.json": (TrialRecords, TrialsScreen),
}


@pytest.mark.fuzz
@pytest.mark.parametrize("sample", SHOWN_BY)
def test_a_damaged_record(driver, title, sample):
    app = driver.app
    kind, screen = SHOWN_BY[sample]
    write_drill()
    write_folder(
        mods_folder() / "mine", {"maps/track.yaml": "course: 1\n" + (SAMPLES / "trials-1/track.yaml").read_text()}
    )
    app.settings.remembered["trial.map"] = "track"
    app.reload_content()

    def use():
        shown = driver.show(screen(app))
        driver.frames(2)
        assert driver.top is shown
        shown.close()

    fuzz((SAMPLES / sample).read_bytes(), app.progress.path(kind), use, 5)
