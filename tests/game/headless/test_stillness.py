import pytest

from game.headless.stillness import Stillness
from tests.rigs.arena import DrawnMatch


@pytest.mark.parametrize(
    ("gap", "waiting", "stuck", "waited"), [(60, False, 2, 0), (60, True, 0, 2), (10, False, 0, 0)]
)
def test_standing_with_no_enemy_in_view_is_stuck_after_three_seconds_unless_it_is_waiting(gap, waiting, stuck, waited):
    scene = DrawnMatch(f".S{'.' * gap}S\n{'#' * 70}")
    stillness = Stillness(lambda _: waiting)
    for _ in range(250):
        scene.wait()
        stillness.watch(scene.match.snapshot)
    assert stillness.seconds(0, False) == stuck
    assert stillness.seconds(0, True) == waited
