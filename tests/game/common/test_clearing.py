import pytest

from game.common import crashes, files
from game.common.clearing import Allowance, clear_oldest, named_by_game
from game.common.files import growing, write_atomically


@pytest.fixture
def five(tmp_path):
    """Files of ten bytes, oldest first."""
    paths = [tmp_path / f"{number}.log" for number in range(5)]
    for path in paths:
        path.write_bytes(bytes(10))
    return paths


@pytest.mark.parametrize(
    ("allowance", "going"),
    [(Allowance(files=3), 2), (Allowance(size=50), 0), (Allowance(size=49), 1), (Allowance(size=1), 4)],
)
def test_the_oldest_go_until_the_rest_fit_and_the_newest_always_stays(five, allowance, going):
    assert clear_oldest(five, allowance) == five[:going]
    assert [path for path in five if path.exists()] == five[going:]


def test_a_file_that_is_being_written_stays_and_costs_no_other_its_place(five, tmp_path):
    oldest = tmp_path / "oldest.log"
    with growing(oldest):
        assert clear_oldest([oldest, *five], Allowance(files=5)) == []
    assert clear_oldest([oldest, *five], Allowance(files=5)) == [oldest]


@pytest.mark.posix
def test_only_plain_files_with_the_whole_name_are_the_games(five, tmp_path):
    (tmp_path / "1.log.bak").touch()
    (tmp_path / "my 1.log").touch()
    (tmp_path / "7.log").mkdir()
    (tmp_path / "8.log").symlink_to(five[0])
    assert named_by_game(tmp_path, r"\d\.log") == five


def test_a_log_that_the_user_renamed_stays(home, monkeypatch):
    monkeypatch.setattr(crashes, "LOGS_KEPT", 1)
    kept = home / "logs/godash-error-1-to-report.log"
    write_atomically(kept, "mine")
    crashes.explain(ValueError())
    crashes.explain(ValueError())
    assert kept.exists()


def test_a_users_file_that_ends_like_a_draft_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "DRAFT_GRACE", -1)
    kept = tmp_path / f".rescued{files.DRAFT}"
    kept.touch()
    write_atomically(tmp_path / "other", "text")
    assert kept.exists()
