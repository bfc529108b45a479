import numpy as np
import pytest

from game.client.audio.mixer import Mixer, Note
from game.client.audio.stream import CEILING, LOOKAHEAD, RATE, Stream


def steady(level, seconds):
    return np.full((round(seconds * RATE), 2), level, np.float32)


def test_sounds_that_fit_are_summed_unchanged():
    stream = Stream()
    stream.add(steady(0.25, 0.01))
    early = stream.take(240)
    stream.add(steady(0.5, 0.01))
    heard = np.concatenate([early, stream.take(1000)])[LOOKAHEAD:, 0]
    assert heard[:720].tolist() == [0.25] * 240 + [0.75] * 240 + [0.5] * 240
    assert not heard[720:].any()


@pytest.mark.parametrize("seed", range(3))
def test_no_pile_of_blasts_goes_over_the_ceiling_however_the_device_takes_it(content, seed):
    chance = np.random.default_rng(seed)
    mixer = Mixer(content)
    stream = Stream()
    heard = []
    for _ in range(100):
        for _ in range(chance.integers(8)):
            stream.add(mixer.mix([Note("blast", "", chance.random(), 1, in_world=True)]))
        heard.append(stream.take(chance.choice([1, 50, 441, 1440])))
    assert np.abs(np.concatenate(heard)).max() == pytest.approx(CEILING)


def test_a_loud_moment_turns_the_rest_down_smoothly_and_only_for_a_while():
    stream = Stream()
    stream.add(steady([0.5, 0], 1))
    before = stream.take(480)[LOOKAHEAD:]
    stream.add(steady([0, 4 * CEILING], 0.1))
    left = np.concatenate([before, *(stream.take(480) for _ in range(60))])[:, 0]
    assert left.min() == pytest.approx(0.5 / 4, rel=0.001)
    assert np.abs(np.diff(left)).max() < 0.006
    assert left[-1] == 0.5
