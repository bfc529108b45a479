import random
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.errors import UserError
from game.trials.ghost import LONGEST_RUN, MAX_BYTES, Ghost, GhostPose, read_ghost, unpack_ghost

PLACES = st.integers(-200_000, 200_000)
FLAGS = st.integers(0, 1)
POSES = st.builds(GhostPose, st.integers(0, 99), *[PLACES] * 6, st.integers(0, 4), FLAGS, FLAGS, st.integers(0, 4095))
SMALL = Ghost.of([1, 2], [GhostPose(1, x) for x in (0, 256, 512)]).packed()
HEADER = SMALL[:12]


@given(st.lists(POSES, min_size=2, max_size=20))
def test_a_ghost_comes_back_as_it_was(poses):
    ghost = unpack_ghost(Ghost.of([1, len(poses) - 1], poses).packed())
    assert ghost.splits == (1, len(poses) - 1)
    assert [ghost.pose(tick) for tick in range(len(poses))] == poses


def test_it_waits_at_the_start_and_at_the_finish():
    ghost = unpack_ghost(SMALL)
    assert [ghost.pose(tick).motion.x for tick in (-1, 0, 1, 2, 9)] == [0, 0, 1, 2, 2]


def test_the_longest_and_wildest_run_fits_the_limit():
    dice = random.Random(1)
    poses = [GhostPose(1, *dice.choices(range(150_000), k=6), aim=dice.randrange(4096)) for _ in range(LONGEST_RUN + 1)]
    assert len(Ghost.of([LONGEST_RUN], poses).packed()) < MAX_BYTES


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "not a ghost"),
        (SMALL[:8] + b"\x02" + SMALL[9:], "later release"),
        (SMALL[:-3], "cut short"),
        (SMALL[:-1] + bytes([SMALL[-1] ^ 1]), "damaged"),
        (HEADER + zlib.compress(bytes(5_000_000)), "too long"),
        (Ghost.of([2, 1], [GhostPose()] * 2).packed(), "do not fit"),
        (Ghost.of([5], [GhostPose()] * 2).packed(), "do not fit"),
        (Ghost.of([1], [GhostPose(hook=9)] * 2).packed(), "out of range"),
        (Ghost.of([1], [GhostPose(x=2**30)] * 2).packed(), "out of range"),
        (bytes(MAX_BYTES + 1), "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, raw, cause):
    (tmp_path / "run.gdghost").write_bytes(raw)
    with pytest.raises(UserError, match=cause):
        read_ghost(tmp_path / "run.gdghost")


@given(st.integers(0, 139), st.binary(max_size=8))
def test_changed_numbers_are_refused_or_still_make_a_whole_ghost(at, noise):
    numbers = bytearray(zlib.decompress(SMALL[12:]))
    numbers[at : at + len(noise)] = noise
    with suppress(UserError):
        ghost = unpack_ghost(HEADER + zlib.compress(numbers))
        assert len(ghost.table) == ghost.ticks + 1
