"""Habits are named, and luck is not."""

from collections import Counter
from random import Random

import pytest

from components.habits import HABITS
from game.coaching.tendencies import LUCK, Tendency, by_luck, tendencies
from tests.rigs.coached_matches import RANDOM_PLAYERS, REAL_HABITS, remarks_after, scripted


def test_every_choice_has_its_luck():
    assert {habit: set(luck) for habit, luck in LUCK.items()} == {name: set(it.choices) for name, it in HABITS.items()}


def test_luck_is_the_binomial_tail():
    assert by_luck(8, 10, 0.5) == pytest.approx(56 / 1024)
    assert by_luck(6 * 10**11, 10**12, 0.5) == 0


@pytest.mark.parametrize("habit", HABITS)
def test_three_of_three_is_never_a_habit(habit):
    assert not any(Tendency(habit, choice, 3, 3).stands_out for choice in HABITS[habit].choices)


@pytest.mark.parametrize("encounters", [2, 5, 8, 20, 100])
def test_choices_by_lot_in_every_habit_at_once_stand_out_in_under_one_match_of_twenty(encounters):
    chance = Random(0)

    def match():
        return {habit: Counter(chance.choices(list(kind.choices), k=encounters)) for habit, kind in HABITS.items()}

    assert sum(tendencies(match())[0].stands_out for _ in range(1000)) < 50


@pytest.mark.parametrize("kind", RANDOM_PLAYERS)
def test_random_keys_earn_no_remark(content, kind):
    assert remarks_after(content, RANDOM_PLAYERS[kind](1), 1, [20, 60]) == ["", ""]


@pytest.mark.parametrize(("habit", "words"), REAL_HABITS.items())
def test_a_real_habit_is_named(content, habit, words):
    assert words in remarks_after(content, scripted(habit, 1), 1, [90])[0]
