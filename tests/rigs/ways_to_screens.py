"""How to come to each screen that is no entry of the title's, and needs no server. A way is given a spare folder."""

import time

from game.circuit.stages import stages_of
from game.client.editor.forms import DetailsForm, NameForm
from game.client.editor.keys_form import KeysForm
from game.client.editor.screen import EditorScreen
from game.client.menus.entries import TUTORIAL
from game.client.menus.pack_form import PackForm
from game.client.play.results import ResultsScreen
from game.client.practice.bot_cards import BotCards
from game.client.practice.bot_grid import BotGridScreen
from game.client.practice.circuit.match import StageScreen, start_stage
from game.client.practice.circuit.prize import PrizeScreen
from game.client.practice.circuit.results import StageResultsScreen
from game.client.practice.clone_card import CloneCard
from game.client.practice.drills.results import DrillResultsScreen
from game.client.practice.drills.screen import DrillScreen, open_drill
from game.client.practice.lineup import LineupScreen
from game.client.practice.pause import PauseScreen
from game.client.practice.plan import PracticePlan
from game.client.practice.quick_play import QuickPlayScreen, start_quick_play
from game.client.practice.screen import start_practice
from game.client.practice.training_room.plan import training_plan
from game.client.practice.training_room.screen import TrainingScreen, start_training
from game.client.practice.trials.choice import TrialChoice
from game.client.practice.trials.screen import TrialScreen
from game.client.practice.trials.starting import start_trial
from game.client.practice.tutorial.screen import TutorialScreen
from game.client.replays.example_viewer import ExampleViewer
from game.client.replays.screen import ReplaysScreen
from game.client.replays.takeover_screen import TakeoverScreen, take_over
from game.client.replays.viewer import ReplayViewer
from game.client.research.spot import SpotScreen, votes_file
from game.client.research.spot_clip import ClipScreen
from game.client.research.turing_test.host import StudyHostScreen
from game.client.settings.rebind import RebindScreen
from game.client.shell.dialog import Dialog
from game.client.shell.progress import ProgressScreen
from game.client.shell.prompt import Prompt
from game.client.ui.button import Button
from game.coaching.remarks import CoachMoment, CoachRemark, Stroke
from game.content.mods import mods_folder
from game.replay import library
from game.replay.reader import Replay
from tests.rigs.arena import rules_for
from tests.rigs.drills import write_drill
from tests.rigs.fuzzing import SAMPLES
from tests.rigs.judges import record_mixed_match
from tests.rigs.replays import ARENA
from tests.rigs.trials import TRACK
from tests.rigs.zips import CASTLE, write_folder

BUSY_REPLAY = SAMPLES / "replay-3.gdreplay"
WAYS = {}


def way_to(screen):
    def add(go):
        def arrive(driver, folder):
            go(driver, folder)
            driver.until(lambda: type(driver.top) is screen)

        WAYS[screen] = arrive
        return arrive

    return add


def ignore(*_):
    pass


def first_cup(app):
    name, cup = next((name, cup) for name, cup in app.content.all("cups").items() if not cup.after)
    return cup, stages_of(name, cup)[0]


def recorded_match():
    record_mixed_match(path := library.folder() / "mixed.gdreplay")
    return path


def practise(driver):
    rules = rules_for(ARENA, teams=True, goal="captures", time_limit=2, sudden_death=False)
    start_practice(driver.app, PracticePlan(rules, (driver.app.content.seat("regular"),), seed=1))
    driver.until(lambda: not isinstance(driver.top, ProgressScreen))


@way_to(EditorScreen)
def editor(driver, _):
    driver.show(EditorScreen(driver.app, "belfry"))


@way_to(DetailsForm)
def map_details(driver, folder):
    editor(driver, folder)
    driver.top.show_details()


@way_to(KeysForm)
def editor_keys(driver, _):
    driver.show(KeysForm(driver.app))


@way_to(NameForm)
def name_of_a_copy(driver, folder):
    editor(driver, folder)
    driver.top.saving.save_as()


@way_to(PackForm)
def packing(driver, _):
    driver.show(PackForm(driver.app, write_folder(mods_folder() / "castle", CASTLE)))


@way_to(RebindScreen)
def rebinding(driver, _):
    driver.show(RebindScreen(driver.app, "jump", 0))


@way_to(Dialog)
def dialog(driver, _):
    driver.app.ask("Well?", "Say.", Button("No"), Button("Yes"))


@way_to(Prompt)
def prompt(driver, _):
    driver.show(Prompt(driver.app, "Well?", "Say.", "OK", ignore))


@way_to(ProgressScreen)
def endless_work(driver, _):
    def work(report):
        while True:
            report(0.5)
            time.sleep(0.01)

    driver.show(ProgressScreen(driver.app, "Working", work, ignore))


@way_to(ReplaysScreen)
def replays(driver, _):
    recorded_match()
    driver.show(ReplaysScreen(driver.app))


@way_to(ReplayViewer)
def viewer(driver, _):
    driver.show(ReplayViewer(driver.app, recorded_match()))


@way_to(ExampleViewer)
def examples(driver, _):
    moments = [CoachMoment(tick, "Here.", (Stroke((2, 2), (9, 4), "There", "right"),)) for tick in (3, 205)]
    driver.show(ExampleViewer(driver.app, BUSY_REPLAY, 0, CoachRemark("wide", "Wide", "Aim.", moments, "flick")))


@way_to(TakeoverScreen)
def taking_over(driver, _):
    take_over(driver.app, Replay(BUSY_REPLAY), 100, 0)


@way_to(StudyHostScreen)
def hosting_a_study(driver, _):
    driver.show(StudyHostScreen(driver.app))


@way_to(ClipScreen)
def clip(driver, _):
    recorded_match()
    votes_file().unlink(missing_ok=True)
    driver.app.settings.remembered |= {"study.name": "Ada", "study.experience": "some"}
    driver.show(SpotScreen(driver.app))
    driver.click("Start")


@way_to(TutorialScreen)
def tutorial(driver, _):
    TUTORIAL.open(driver.app)


@way_to(QuickPlayScreen)
def quick_play(driver, _):
    start_quick_play(driver.app, "grove")


@way_to(LineupScreen)
def lineup(driver, _):
    practise(driver)
    driver.show(LineupScreen(driver.top))


@way_to(PauseScreen)
def pause(driver, _):
    practise(driver)
    driver.top.open_menu()


@way_to(ResultsScreen)
def coached_results(driver, _):
    practise(driver)
    driver.skip(2)


@way_to(BotGridScreen)
def bot_grid(driver, _):
    driver.show(BotGridScreen(driver.app, BotCards(driver.app.content), "regular", ignore))


@way_to(CloneCard)
def clone_card(driver, _):
    driver.show(CloneCard(driver.app, "regular", ignore))


@way_to(StageScreen)
def stage(driver, _):
    _, first = first_cup(driver.app)
    start_stage(driver.app, first)


@way_to(StageResultsScreen)
def stars(driver, folder):
    stage(driver, folder)
    driver.show(StageResultsScreen(driver.top, ("win", "deaths")))


@way_to(PrizeScreen)
def prize(driver, _):
    cup, _ = first_cup(driver.app)
    driver.show(PrizeScreen(driver.app, cup, ["Another cup"], BotCards(driver.app.content)))


@way_to(DrillScreen)
def drill(driver, _):
    open_drill(driver.app, "flick")


@way_to(DrillResultsScreen)
def drill_results(driver, _):
    open_drill(driver.app, str(write_drill()))


@way_to(TrialScreen)
def trial(driver, folder):
    """So short that chance may finish it."""
    (map := folder / "track.yaml").write_text(TRACK.replace("..+.......1...........2", "1.2"))
    start_trial(driver.app, TrialChoice(str(map)))


@way_to(TrainingScreen)
def training_room(driver, _):
    start_training(driver.app, training_plan(driver.app.content))
