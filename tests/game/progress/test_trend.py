import pytest

from game.progress.trend import then_and_now


@pytest.mark.parametrize(
    ("series", "compared"),
    [([5], None), ([5, 9], (5, 9, 1)), ([900, 10, 20, 5, 5], (15, 5, 2)), ([900, *[10] * 5, *[30] * 5], (10, 30, 5))],
)
def test_the_latest_results_are_set_against_as_many_before(series, compared):
    assert then_and_now(series) == compared
