import shlex

import pytest

from game.common import quoting


@pytest.mark.parametrize("path", ["maps/cave.yaml", "my maps/Ann's.yaml", "$HOME/`date`.yaml"])
def test_a_shell_reads_a_path_back_as_it_was(monkeypatch, path):
    monkeypatch.setattr(quoting.sys, "platform", "linux")
    assert shlex.split(quoting.quoted(path)) == [path]


@pytest.mark.parametrize(("path", "typed"), [(r"C:\maps\a.yaml", r"C:\maps\a.yaml"), (r"C:\my maps", r'"C:\my maps"')])
def test_windows_gets_double_quotes_or_none(monkeypatch, path, typed):
    monkeypatch.setattr(quoting.sys, "platform", "win32")
    assert quoting.quoted(path) == typed
