"""Wherever a save is killed, what was there before opens whole, or else what was being saved."""

import shutil
from collections import OrderedDict

import pytest

from game.circuit.record import CircuitRecord
from game.circuit.stages import StageResult, stages_of
from game.coaching.history import MatchHistory, PlayedMatch
from game.coaching.identity import rename_player
from game.coaching.profiles import add_match, load_profile
from game.common import graphs, paths
from game.content.installing import examine
from game.content.looks import Looks
from game.content.looks_store import already_here, keep, store_folder
from game.content.manifest import read_manifest, save_details
from game.content.mod_pack import ModPack
from game.content.mods import mods_folder
from game.drills.drill import load_drill
from game.drills.medals import write_medals
from game.drills.scores import DrillScores
from game.progress import ProgressStore
from game.trials.pacers import best_run
from game.trials.records import RecordBook
from systems.layout import read_layout
from tests.rigs.arena import rules_for
from tests.rigs.drills import write_drill
from tests.rigs.killing import states_after_kills
from tests.rigs.trials import TRACK, run_right, trial_of
from tests.rigs.zips import ROOM, picture, write_folder, write_zip
from tools.tournament.journal import Journal
from tools.tournament.outcome import Outcome

pytestmark = pytest.mark.linux


@pytest.fixture
def store():
    return ProgressStore("Ann", pytest.fail)


@pytest.fixture
def check(home):
    def check(save, read, old, new):
        *killed, whole = states_after_kills(home, save, read)
        assert (killed[0], whole) == (old, new)
        assert [state for state in killed if state not in (old, new)] == []

    return check


def test_a_drills_score(check, store, content):
    drill = load_drill(content, "flick")

    def score(points):
        with store.changing(DrillScores) as scores:
            scores.add(drill, points, [points])

    score(10)
    check(lambda: score(20), lambda: store.read(DrillScores).log_of(drill).scores, [10], [10, 20])


def test_a_stage_of_the_circuit(check, store, content):
    cup = content.get("cups", "acorn")
    stage = stages_of("acorn", cup)[0]

    def win(*stars):
        with store.changing(CircuitRecord) as record:
            record.add(stage, cup, StageResult(3, 0, stars))

    win("win")
    check(lambda: win("margin"), lambda: store.read(CircuitRecord).of(stage).stars, ["win"], ["win", "margin"])


def test_the_history_of_matches(check, store):
    def play(speed):
        with store.changing(MatchHistory) as history:
            history.add(PlayedMatch(speed=speed))

    play(1)
    check(lambda: play(2), lambda: store.read(MatchHistory).series("speed"), [1], [1, 2])


def test_a_trials_record_and_its_ghost(check, store, content, tmp_path):
    book = RecordBook(store, pytest.fail)
    trial = trial_of(content, tmp_path)
    slow = run_right(trial, rest=20)
    fast = run_right(trial)

    def times():
        best = book.bests()[trial.key]
        return best.ticks, book.ghost_of(trial.key, best).ticks

    book.enter(trial, slow)
    check(lambda: book.enter(trial, fast), times, (slow.ticks, slow.ticks), (fast.ticks, fast.ticks))


def test_a_drills_medals(check, content):
    path = write_drill()
    drill = load_drill(content, str(path))

    def medals():
        return content.reloaded().get("drills", path).medals.scores

    new = {"bronze": 40, "silver": 50}
    check(lambda: write_medals(drill, new), medals, {"bronze": 20, "silver": 30}, new)


def test_a_mods_details(check):
    mod = write_folder(mods_folder() / "castle", {"mod.yaml": "version: 1"})
    check(lambda: save_details(mod, {"version": "2"}), lambda: read_manifest(mod).version, "1", "2")


def test_a_pack_over_an_earlier_one(check, content, tmp_path):
    mod = write_folder(tmp_path / "castle", {"mod.yaml": "version: 2", "maps/keep.yaml": f"name: New\n{ROOM}"})
    out = write_zip(mods_folder() / "castle.zip", {"maps/keep.yaml": f"name: Old\n{ROOM}"})
    pack = ModPack(read_manifest(mod), {"maps/keep.yaml": mod / "maps/keep.yaml"}, [], [])
    check(lambda: pack.write(out), lambda: content.reloaded().map("keep").name, "Old", "New")


@pytest.mark.parametrize("name", ["castle.zip", "castle-2.zip"])
def test_a_dropped_mod_in_place_of_its_earlier_version(check, content, tmp_path, name):
    about = {"mod.yaml": "name: Castle"}
    write_zip(mods_folder() / "castle.zip", about | {"maps/keep.yaml": f"name: Old\n{ROOM}"})
    dropped = write_zip(tmp_path / name, about | {"maps/keep.yaml": f"name: New\n{ROOM}"})
    new_mod = examine(dropped, content.library)
    check(lambda: new_mod.install(replace=True), lambda: content.reloaded().map("keep").name, "Old", "New")


def test_a_download(check, content):
    looks = Looks({"sprites/maul.png": picture()})
    store_folder().mkdir(parents=True)
    check(lambda: keep(looks), lambda: already_here(looks.listing, content), {}, looks.files)


def test_a_tournaments_journal(check):
    journal = Journal(["facts"])
    outcome = Outcome(0, [], [], {})
    journal.add(0, outcome)
    check(lambda: journal.add(1, outcome), lambda: dict(journal.read()), {0: outcome}, {0: outcome, 1: outcome})


def test_a_new_name_loses_neither_the_profile_nor_the_progress(home, store):
    """They are two files, so a kill may leave one under each name."""

    def owners():
        names = ("Ann", "Bo")
        with_progress = [name for name in names if ProgressStore(name, pytest.fail).read(MatchHistory).matches]
        return [name for name in names if load_profile(name).matches], with_progress

    add_match("Ann", {}, {}, 2)
    with store.changing(MatchHistory) as history:
        history.add(PlayedMatch())
    states = states_after_kills(home, lambda: rename_player("Ann", "Bo"), owners)
    assert states[-1] == (["Bo"], ["Bo"])
    assert {len(names) for state in states for names in state} == {1}


def test_the_routes_in_the_cache(home, monkeypatch):
    rules = rules_for(".S...S.\n#######")
    learned = graphs.learn(read_layout(rules.map), rules.tuning, lambda _: None)
    monkeypatch.setattr(graphs, "learn", lambda *_: learned)  # which would be most of the time

    def learn():
        monkeypatch.setattr(graphs, "_recent", OrderedDict())
        return graphs.graph_for(rules).edges.tobytes()

    expected = learn()
    shutil.rmtree(paths.cache() / "navigation")
    assert set(states_after_kills(home, learn, learn)) == {expected}


def test_a_bots_ghost_in_the_cache(home, content, tmp_path, monkeypatch):
    monkeypatch.setattr("game.trials.pacers.TRIES", 1)
    trial = trial_of(content, tmp_path, TRACK.replace("..+.......1...........2", "....1.2"))
    runner = content.seat("runner")

    def pace():
        search = best_run(trial, runner)
        while True:
            try:
                next(search)
            except StopIteration as end:
                return end.value.splits

    expected = pace()
    shutil.rmtree(paths.cache() / "pacers")
    assert set(states_after_kills(home, pace, pace)) == {expected}
