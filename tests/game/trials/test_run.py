import math

import pytest

from components.command import Command
from components.config import Seat
from components.errors import UserError
from game.trials import pacers
from game.trials.pacers import find_par, pacer_seats
from game.trials.run import TrialRun
from game.trials.times import gap_text, time_text
from game.trials.trial import PACERS
from tests.rigs.trials import TRACK, run_right, trial_of

RIGHT = Command(move=1)


@pytest.fixture
def trial(content, tmp_path):
    return trial_of(content, tmp_path)


def par_for(content, trial, best=math.inf):
    search = find_par(trial, pacer_seats(content), best)
    while True:
        try:
            next(search)
        except StopIteration as end:
            return end.value


def test_the_clock_waits_for_the_first_key(trial):
    with TrialRun(trial, Seat("You")) as run:
        for aim in range(100):
            run.step(Command(aim=aim))
        assert (run.state, run.ticks) == ("ready", 0)
        run.step(RIGHT)
        assert (run.state, run.ticks) == ("running", 1)


def test_splits_are_the_ticks_at_which_each_box_is_entered(trial):
    ghost = run_right(trial)
    for tick, (left, *_) in zip(ghost.splits, trial.checkpoints, strict=True):
        assert ghost.pose(tick - 1).motion.x < left <= ghost.pose(tick).motion.x


def test_checkpoints_count_only_in_order(content, tmp_path):
    with TrialRun(trial_of(content, tmp_path, TRACK.replace("[1, 2]", "[2, 1]")), Seat("You")) as run:
        for _ in range(150):
            run.step(RIGHT)
        assert len(run.splits) == 1


def test_a_lone_checkpoint_is_the_finish(content, tmp_path):
    assert len(run_right(trial_of(content, tmp_path, TRACK.replace("[1, 2]", "[2]").replace(".1.", "..."))).splits) == 1


def test_a_checkpoint_that_holds_the_start_counts_as_the_clock_starts(content, tmp_path):
    trial = trial_of(content, tmp_path, TRACK.replace(".1.", "...").replace(".S.", ".S1"))
    assert run_right(trial).splits[0] == 1
    assert par_for(content, trial).pace.ghost.splits[0] == 1


def test_every_run_starts_at_one_place_and_a_spawn_in_a_checkpoint_is_no_short_cut(content, tmp_path):
    trial = trial_of(content, tmp_path, TRACK.replace("..1..", "SS1SS"))
    starts = set()
    for seed in range(4):
        with TrialRun(trial, content.seat("dummy"), seed) as run:
            starts.add(run.snapshot.fighters[0].motion.x)
    assert starts == {1.5}
    with TrialRun(trial, Seat("You")) as run:
        while run.deaths < 3:
            run.step(Command(respawn=True))
        assert run.splits == []


def test_a_map_with_nowhere_to_go_is_refused(content, tmp_path):
    with pytest.raises(UserError, match="nowhere to race to"):
        trial_of(content, tmp_path, "tiles: |\n  #####\n  #.S.#\n  #####\n")


def test_a_fall_goes_back_to_the_last_checkpoint_with_the_clock_running(content, tmp_path):
    with TrialRun(trial_of(content, tmp_path, TRACK.replace("1......", "1.....^")), Seat("You")) as run:
        while not run.deaths:
            run.step(RIGHT)
        died_at = run.ticks
        while not run.snapshot.fighters:
            run.step()
        assert run.snapshot.fighters[0].motion.x == 12.5
        assert run.ticks == died_at + 25


def test_the_time_stands_while_the_fighter_coasts_and_no_new_round_begins(trial):
    with TrialRun(trial, Seat("You")) as run:
        for _ in range(500):
            run.step(RIGHT)
        assert run.ticks == run.splits[-1]
        assert run.snapshot.round.number == 1


def test_a_round_that_the_rules_end_is_a_failed_run(content, tmp_path):
    mode = tmp_path / "hurry.yaml"
    mode.write_text("extends: race\nrules: {hurry: {each: second, do: end_round(alive)}}")
    with TrialRun(trial_of(content, tmp_path, mode=mode), Seat("You")) as run:
        for _ in range(60):
            run.step(Command(move=-1))
        assert run.state == "failed"


def test_a_mode_with_no_checkpoints_is_refused(content, tmp_path):
    with pytest.raises(UserError, match="has no checkpoints"):
        trial_of(content, tmp_path, mode="dm")


def test_par_is_the_first_bot_that_is_not_beaten(content, trial):
    first = par_for(content, trial)
    assert (first.pace.seat.bot, first.beaten) == (PACERS[0], ())
    assert par_for(content, trial, first.pace.ghost.ticks).pace.seat.bot == PACERS[0]
    assert par_for(content, trial, first.pace.ghost.ticks - 1).beaten[0] == PACERS[0]
    assert par_for(content, trial, best=1).beaten == PACERS


def test_a_slow_bot_counts_as_beaten_while_an_earlier_one_still_sets_par(content, trial, monkeypatch):
    ghosts = dict(zip(PACERS, (run_right(trial), run_right(trial, rest=40), run_right(trial, rest=5)), strict=True))

    def best_run(trial, seat):
        yield 1
        return ghosts[seat.bot]

    monkeypatch.setattr(pacers, "best_run", best_run)
    par = par_for(content, trial, run_right(trial, rest=20).ticks)
    assert (par.pace.seat.bot, par.beaten) == (PACERS[0], (PACERS[1],))


def test_par_is_the_same_from_the_cache_and_from_a_damaged_one(content, trial, home):
    splits = par_for(content, trial).pace.ghost.splits
    assert par_for(content, trial).pace.ghost.splits == splits
    [kept] = (home / "cache/pacers").iterdir()
    kept.write_bytes(kept.read_bytes()[:30])
    assert par_for(content, trial).pace.ghost.splits == splits


def test_there_is_no_par_where_no_bot_can_finish(content, tmp_path, monkeypatch):
    monkeypatch.setattr(pacers, "PATIENCE", 60)
    walled = TRACK.replace("  " + "." * 30, "  " + "." * 18 + "X" + "." * 11).replace("1......", "1.....X")
    assert par_for(content, trial_of(content, tmp_path, walled)).pace is None


def test_times_as_they_are_read():
    assert [time_text(ticks) for ticks in (1, 2999, 3051)] == ["0.02", "59.98", "1:01.02"]
    assert [gap_text(ticks) for ticks in (-6, 0, 50)] == ["-0.12", "+0.00", "+1.00"]
