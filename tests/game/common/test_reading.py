import pytest

from components.errors import UserError
from game.common.reading import MEBIBYTE, MEGABYTE, read_limited


def test_a_file_of_exactly_the_limit_is_read_whole(tmp_path):
    file = tmp_path / "full"
    file.write_bytes(bytes(MEGABYTE))
    assert read_limited(file, MEGABYTE) == bytes(MEGABYTE)


@pytest.mark.parametrize(("limit", "words"), [(MEGABYTE, "1 MB"), (2 * MEBIBYTE, "2 MiB")])
def test_one_byte_more_is_refused_in_the_limits_own_unit(tmp_path, limit, words):
    file = tmp_path / "large"
    file.write_bytes(bytes(limit + 1))
    with pytest.raises(UserError) as refusal:
        read_limited(file, limit)
    assert str(refusal.value) == f"{file}: the file is over the limit of {words}"
