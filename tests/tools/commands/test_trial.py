import json

import pytest

from tests.rigs.trials import TRACK
from tools.cli import main


def test_a_bot_runs_a_map_that_is_given_by_its_path(tmp_path, capsys):
    (tmp_path / "track.yaml").write_text(TRACK)
    assert main(["trial", str(tmp_path / "track.yaml"), "--bot", "runner", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert len(result["splits"]) == result["checkpoints"] == 2
    assert 0.6 < result["seconds"] < 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["grove", "--mode", "dm"], "has no checkpoints"),
        (["grove", "--bot", ""], "no bot named"),
        ([""], "no map named"),
    ],
)
def test_what_cannot_be_run_is_refused(capsys, words, cause):
    assert main(["trial", *words]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"), [("--bot ace", "name a map"), ("grove --json", "add --bot"), ("grove --seed 0", "add --bot")]
)
def test_options_that_do_not_go_together_are_refused(capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["trial", *words.split()])
    assert cause in capsys.readouterr().err
