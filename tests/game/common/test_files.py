import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.common import files
from game.common.files import replacing, write_atomically

ROOT = Path(__file__).parents[3]


@pytest.fixture
def old(tmp_path):
    file = tmp_path / "é folder" / "kept.txt"
    file.parent.mkdir()
    file.write_text("old")
    return file


def python(script, file, **options):
    start = "import os, sys; from game.common.files import Path, write_atomically; file = Path(sys.argv[1]); "
    return subprocess.run([sys.executable, "-c", start + script, file], cwd=ROOT, timeout=60, **options)


def test_a_killed_save_keeps_the_old_file_and_the_next_save_clears_its_draft(old, monkeypatch):
    python("os.fsync = os._exit; write_atomically(file, 'new')", old)
    assert old.read_text() == "old"
    assert len(list(old.parent.iterdir())) == 2
    monkeypatch.setattr(files, "DRAFT_GRACE", -1)
    write_atomically(old.with_name("other.txt"), "new")
    assert sorted(file.name for file in old.parent.iterdir()) == ["kept.txt", "other.txt"]


def test_a_slow_save_is_not_taken_for_a_killed_one(old, monkeypatch):
    monkeypatch.setattr(files, "DRAFT_GRACE", -1)
    with replacing(old, text=True) as slow:
        write_atomically(old, "quick")
        slow.write("slow")
    assert old.read_text() == "slow"


def test_a_full_disk_loses_nothing_and_the_error_names_the_users_file(old, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space.*kept\.txt"):
        write_atomically(old, "new")
    assert old.read_text() == "old"
    assert list(old.parent.iterdir()) == [old]


def test_a_folder_is_refused_before_any_work_is_done(old):
    with pytest.raises(OSError, match="é folder"), replacing(old.parent):
        pytest.fail("it was opened")


def test_the_longest_name_and_missing_folders_are_fine(old):
    file = old.parent / "a" / "b" / ("n" * 255)
    write_atomically(file, "new")
    assert file.read_text() == "new"


@pytest.mark.posix
def test_a_link_and_the_files_mode_survive(old):
    old.chmod(0o600)
    link = old.with_name("link")
    link.symlink_to(old)
    write_atomically(link, "new")
    assert link.is_symlink()
    assert old.read_text() == "new"
    assert old.stat().st_mode & 0o777 == 0o600


@pytest.mark.posix
def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    heard = []
    reader = threading.Thread(target=lambda: heard.append(pipe.read_text()), daemon=True)
    reader.start()
    write_atomically(pipe, "rows")
    reader.join(10)
    assert heard == ["rows"]
    assert pipe.is_fifo()


def test_the_file_that_standard_output_goes_to_is_added_to(old):
    with old.open("a") as output:
        python("write_atomically(file, ' rows'); print(' end')", old, stdout=output)
    assert old.read_text() == "old rows end\n"


def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(old, monkeypatch):
    refusals = [PermissionError(), PermissionError()]
    rename = Path.replace

    def busy(draft, target):
        if refusals:
            raise refusals.pop()
        return rename(draft, target)

    monkeypatch.setattr(files, "BUSY_TRIES", 3)
    monkeypatch.setattr(Path, "replace", busy)
    write_atomically(old, "new")
    assert old.read_text() == "new"
