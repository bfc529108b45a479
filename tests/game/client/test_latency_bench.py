"""It is here, and not with the other benchmarks, for the X server."""

import pytest

from tools.bench import latency
from tools.bench.run import open_run


@pytest.mark.linux
def test_keys_sent_through_the_x_server_are_each_timed_to_a_frame(display):
    with open_run([], seed=0, length=1) as run:
        times = run.in_subprocess(latency.time_keys, latency.in_practice, run.shipped.rules(), presses=2, seed=0)
    assert {move: len(delays) for move, delays in times.delays.items()} == {"a jump": 2, "a run": 2}
