import random

import numpy as np
import pytest

from systems.ai.prediction import experts
from systems.ai.prediction.best import BestPredictor
from systems.ai.prediction.predictor import MAX_SYMBOLS, Move
from tests.rigs.predictor_trials import accuracy
from tools.fit_predictor import RecordedPerson, fit, lessons_from, read_people


def score_after(learning, moves, symbols, prior=None):
    predictor = BestPredictor(symbols, prior)
    accuracy(predictor, moves[:learning])
    return accuracy(predictor, moves[learning:])


@pytest.mark.parametrize("symbols", [2, 3])
def test_it_scores_chance_on_random_choices(symbols):
    rng = random.Random(symbols)
    moves = [Move(rng.randrange(symbols), rng.randrange(symbols), rng.choice("wlt")) for _ in range(1500)]
    assert accuracy(BestPredictor(symbols), moves) == pytest.approx(100 / symbols, abs=4)


@pytest.mark.parametrize("symbols", [2, 3, 9, MAX_SYMBOLS])
def test_it_learns_a_long_cycle_of_any_number_of_symbols(symbols):
    rng = random.Random(1)
    cycle = [Move(rng.randrange(symbols)) for _ in range(11)]
    assert score_after(66, cycle * 9, symbols) == 100


@pytest.mark.parametrize(("symbols", "shift"), [(2, 0), (3, 1), (3, 2), (6, 4)])
def test_it_notices_a_player_who_answers_the_opponents_last_move(symbols, shift):
    rng = random.Random(2)
    theirs = [rng.randrange(symbols) for _ in range(80)]
    moves = [Move((theirs[turn - 1] + shift) % symbols, theirs[turn]) for turn in range(80)]
    assert score_after(30, moves, symbols) == 100


def test_it_notices_a_player_who_stays_after_a_win_and_shifts_after_a_loss():
    rng = random.Random(3)
    moves = []
    choice = 0
    for _ in range(80):
        moves.append(Move(choice, outcome=rng.choice("wl")))
        if moves[-1].outcome == "l":
            choice = 1 - choice
    assert score_after(30, moves, 2) == 100


def test_it_follows_a_change_of_favourite_within_three_moves():
    assert score_after(43, [Move(2)] * 40 + [Move(0)] * 13, 4) == 100


def test_it_goes_on_learning_once_old_situations_are_forgotten(monkeypatch):
    monkeypatch.setattr(experts, "MAX_SITUATIONS", 200)
    rng = random.Random(4)
    noise = [Move(rng.randrange(3)) for _ in range(100)]
    assert score_after(130, noise + [Move(0), Move(2), Move(2)] * 20, 3) == 100


def test_a_fitted_prior_knows_from_the_first_moves_what_others_did(tmp_path):
    file = tmp_path / "choices.txt"
    file.write_text("# a comment\n## steppers 3\n" + "012" * 20 + "\n\n" + "1201 0000 wltw\n")
    people = list(read_people(file))
    assert people[1] == RecordedPerson(
        "steppers", 3, [Move(1, 0, "w"), Move(2, 0, "l"), Move(0, 0, "t"), Move(1, 0, "w")]
    )
    prior = fit(lessons_from(people[0]) * 40)
    assert all(np.isfinite(part).all() for part in prior)
    assert score_after(1, [Move(2), Move(0), Move(1), Move(2)], 3, prior) == 100
