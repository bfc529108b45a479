import pytest

from game.content import load_content
from tests.rigs.drills import HOP, write_drill
from tools.cli import main

COASTING = HOP.replace("feat(jump)", "seconds(0.9)")  # 20 points, whoever plays


def test_a_bots_run_gives_its_score_and_medal(json_of):
    write_drill(COASTING)
    run = json_of("drill", "hop", "--bot", "dummy", "--seed", 3)
    assert (run["score"], run["medal"], run["seed"]) == (20, "bronze", 3)


def test_a_score_under_bronze_has_no_medal(json_of):
    write_drill()
    run = json_of("drill", "hop", "--bot", "dummy")
    assert (run["score"], run["medal"]) == (0, None)


def test_setting_medals_changes_only_them_and_warns_of_a_drill_that_pays_for_nothing(capsys, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    path = write_drill(COASTING.replace("\n", "\r\n"))
    assert main(["drill", "hop", "--set-medals", "--runs", "1"]) == 0
    assert "does no better than standing still" in capsys.readouterr().err
    assert load_content().get("drills", "hop").medals.bronze == 21
    lines = [line for line in path.read_bytes().decode().split("\r\n") if not line.startswith("medals")]
    assert lines == [line for line in COASTING.split("\n") if not line.startswith("medals")]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["flik", "--bot", "ace"], "flick"),
        (["flick", "--bot", "acee"], "ace"),
        (["flick", "--set-medals"], "is the game's own"),
        (["--set-medals"], "there is no drill in your mods"),
    ],
)
def test_a_mistake_is_explained(capsys, words, said):
    assert main(["drill", *words]) == 1
    assert said in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("flick --json", "--json needs"),
        ("--bot ace", "--bot needs"),
        ("--seed 0", "--seed needs"),
        ("--runs 2", "--runs needs"),
    ],
)
def test_options_that_do_not_go_together_are_refused(capsys, words, said):
    with pytest.raises(SystemExit, match="2"):
        main(["drill", *words.split()])
    assert said in capsys.readouterr().err


def test_a_read_only_drill_is_refused_before_any_run(capsys, monkeypatch):
    write_drill()
    monkeypatch.setattr("os.access", lambda *_: False)  # which a file's mode does not do for the superuser
    monkeypatch.setattr("tools.medal_setting.scores_of", pytest.fail)
    assert main(["drill", "hop", "--set-medals"]) == 1
    assert "read-only" in capsys.readouterr().err
