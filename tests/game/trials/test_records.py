import json
import shutil

import pytest

from game.progress import ProgressStore
from game.trials import records
from game.trials.records import RecordBook, TrialRecords
from tests.rigs.fuzzing import SAMPLES
from tests.rigs.trials import TRACK, run_right, trial_of


@pytest.fixture
def told():
    return []


@pytest.fixture
def store(told):
    return ProgressStore("Ann", told.append)


@pytest.fixture
def book(store, told):
    return RecordBook(store, told.append)


@pytest.fixture
def trial(content, tmp_path):
    return trial_of(content, tmp_path)


def ghost_files(store):
    return list(store.folder(TrialRecords).glob("*.gdghost"))


def test_only_a_faster_run_replaces_the_record_and_its_ghost(book, store, trial):
    fast = run_right(trial)
    for ghost in (run_right(trial, rest=20), fast, run_right(trial, rest=10)):
        book.enter(trial, ghost)
    best = book.bests()[trial.key]
    assert (best.splits, best.finishes) == (fast.splits, 3)
    assert book.ghost_of(trial.key, best).splits == fast.splits
    assert len(ghost_files(store)) == 1


def test_a_record_outlasts_a_faster_one_under_other_tuning(book, content, tmp_path, trial):
    usual = run_right(trial)
    book.enter(trial, usual)
    quick = trial_of(content, tmp_path, TRACK + "tuning: {run_speed: 30}")
    assert quick.key not in book.bests()
    book.enter(quick, run_right(quick))
    assert book.ghost_of(trial.key, book.bests()[trial.key]).splits == usual.splits


def test_the_time_stands_when_its_ghost_is_damaged(book, store, told, trial):
    best = book.enter(trial, run_right(trial))
    ghost_files(store)[0].write_bytes(b"GDGHOST\n\x01\x00\x01\x00")
    assert book.ghost_of(trial.key, best) is None
    assert "damaged" in told[0]
    assert book.bests() == {trial.key: best}


def test_a_record_that_cannot_be_saved_leaves_the_old_one_its_ghost(book, trial, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    old = book.enter(trial, run_right(trial, rest=20))
    monkeypatch.setattr("game.progress.store.write_atomically", full_disk)
    book.enter(trial, run_right(trial))
    assert book.ghost_of(trial.key, book.bests()[trial.key]).splits == old.splits


def test_beside_a_later_releases_record_runs_leave_no_ghosts_and_take_none(book, store, trial):
    kept = run_right(trial)
    book.enter(trial, kept)
    before = ghost_files(store)
    store.path(TrialRecords).write_text('{"version": 2}')
    for ghost in (run_right(trial, rest=20), kept):
        book.enter(trial, ghost)
    assert ghost_files(store) == before


def test_a_record_with_a_split_missing_is_damaged(book, store, told, trial):
    book.enter(trial, run_right(trial))
    record = json.loads(store.path(TrialRecords).read_text())
    del record["bests"][trial.key]["splits"][0]
    store.path(TrialRecords).write_text(json.dumps(record))
    assert book.bests() == {}
    assert "the times do not fit the checkpoints" in told[0]


def test_past_the_limit_the_longest_unplayed_goes(book, store, trial, monkeypatch):
    monkeypatch.setattr(records, "MOST_RECORDS", 2)
    ghost = run_right(trial)
    for letter in "abac":
        book.enter(trial._replace(key=letter * 24), ghost)
    assert [key[0] for key in book.bests()] == ["a", "c"]
    assert len(ghost_files(store)) == 2


def test_a_sample_record_is_still_that_of_its_map(book, store, content, tmp_path):
    """If this fails, `trial_key` has changed, and players would lose their records."""
    shutil.copytree(SAMPLES / "trials-1", store.folder(TrialRecords))
    trial = trial_of(content, tmp_path, (SAMPLES / "trials-1/track.yaml").read_text())
    best = book.bests()[trial.key]
    ghost = book.ghost_of(trial.key, best)
    assert (best.splits, best.beaten) == (ghost.splits, ("gibbon",))
    assert [int(ghost.pose(tick).motion.x) for tick in (0, *best.splits)] == [0, 10, 22]
