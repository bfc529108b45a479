import json

import pytest

from tools.cli import main


@pytest.fixture
def json_of(capsys):
    """Runs a command with `--json`, and gives what it printed."""

    def run(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run
