import pytest

from components.errors import UserError
from game.circuit.record import CircuitRecord
from game.coaching.identity import is_known, rename_player
from game.coaching.profiles import add_match, load_profile
from game.progress import ProgressStore


def play(name, level):
    add_match(name, {}, {}, level)
    with ProgressStore(name, pytest.fail).changing(CircuitRecord) as record:
        record.cups.append(f"cup {level}")


def kept_for(name):
    return load_profile(name).levels, ProgressStore(name, pytest.fail).read(CircuitRecord).cups


@pytest.mark.parametrize("name", ["../up", "CON", "nul.txt", "a/b", "a\\b", "..", "end. ", "名前", "\udce9", "x" * 999])
def test_progress_follows_to_any_name_and_stays_in_its_folder(home, name):
    play("Ann", 2)
    rename_player("Ann", name)
    assert kept_for(name) == ([2], ["cup 2"])
    assert not is_known("Ann")
    assert [folder.name.isalnum() for folder in (home / "progress").iterdir()] == [True]


def test_a_name_that_another_copy_has_played_under_meanwhile_is_not_written_over():
    play("Ann", 2)
    play("Bo", 4)
    with pytest.raises(UserError, match="already has progress"):
        rename_player("Ann", "bo")
    assert kept_for("Ann") == ([2], ["cup 2"])
    assert kept_for("Bo") == ([4], ["cup 4"])


def test_a_full_disk_does_not_part_the_profile_from_the_progress(monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    play("Ann", 2)
    monkeypatch.setattr("game.coaching.profiles.write_atomically", full_disk)
    with pytest.raises(OSError, match="No space"):
        rename_player("Ann", "Bo")
    assert kept_for("Bo") == ([2], ["cup 2"])
