import os
import socket

import pytest

from components.errors import UserError
from systems.layout import read_layout
from tools.bench import report, teeworlds
from tools.bench.figures import Figure, NotRun, attempt
from tools.bench.maps import SMALL, generated
from tools.cli import main

BRIEF_BENCH = ("bench", "--length", "0.01")


def test_a_given_map_is_timed_and_the_users_home_is_left_alone(json_of, tmp_path, home):
    mine = tmp_path / "mine.yaml"
    mine.write_text("tiles: |\n  .S..+.S.\n  ########\n")
    figures = json_of(*BRIEF_BENCH, "--only", "Sim", "--map", mine)["figures"]
    four = next(figure for figure in figures if figure["label"] == "mine 8x2: 4 bots")
    assert four["part"] == "sim"
    assert four["unit"] == "x real time"
    assert four.keys() == {"part", "label", "value", "unit"}
    assert not home.exists()
    assert os.environ["GODASH_HOME"] == str(home)


@pytest.mark.linux
def test_with_no_display_the_other_parts_still_run(json_of, monkeypatch):
    monkeypatch.setenv("DISPLAY", "")
    result = json_of(*BRIEF_BENCH, "--only", "editor,predictor")
    [not_run] = result["not_run"]
    assert not_run["part"] == "editor"
    assert "no display" in not_run["reason"]
    assert {figure["part"] for figure in result["figures"]} == {"predictor"}


def test_an_unknown_part_or_map_is_refused_before_anything_is_timed(capsys):
    with pytest.raises(SystemExit):
        main(["bench", "--only", "sims"])
    assert "choose from launch, frames" in capsys.readouterr().err
    assert main(["bench", "--map", "grov"]) == 1
    assert "grove" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        (Figure("a", 3, "ms"), "a 3 ms"),
        (Figure("a", 3.014, "ms"), "a 3.01 ms"),
        (Figure("a", 11999.4, "steps"), "a 11,999 steps"),
        (Figure("a\x1b", -0.00001, "MiB"), "a\\x1b 0 MiB"),
        (NotRun("peer", "not installed"), "peer was not run: not installed"),
    ],
)
def test_a_figure_is_one_plain_line(figure, words):
    assert " ".join(report.line(figure).split()) == words


def test_figures_from_before_a_failure_are_kept():
    def measure():
        yield Figure("first", 1, "s")
        raise UserError("no display")

    assert list(attempt("rest", measure)) == [Figure("first", 1, "s"), NotRun("rest", "no display")]


def test_each_seed_generates_another_playable_map(tmp_path):
    maps = [generated(tmp_path, SMALL, seed).rules().map for seed in range(3)]
    assert len({map.tiles for map in maps}) == 3
    assert all(len(read_layout(map).spawns) == 8 for map in maps)


def test_teeworlds_is_never_started_within_reach_of_a_network(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "if_nameindex", lambda: [(1, "lo"), (2, "eth0")])
    monkeypatch.setattr(teeworlds, "subprocess", None)
    with pytest.raises(UserError, match="any network but loopback"):
        teeworlds.measure_inside(tmp_path, 1, 1)


def test_a_missing_peer_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(teeworlds, "CLIENT", "no-such-game")
    with pytest.raises(UserError, match="not installed: no-such-game"):
        teeworlds.measure(tmp_path, 1, 1)
