import csv
import subprocess
import sys

from game.replay.reader import Replay
from tools.cli import main


def test_four_classics_fight_and_the_figures_add_up(json_of):
    result = json_of("sim", "--bots", "classic,classic,classic,classic", "--seconds", 60, "--seed", 1)
    players = result["players"]
    assert result["ticks"] == 3000
    assert result["score"] == {}
    assert sum(player["kills"] for player in players) >= 5
    assert sum(player["kills"] + player["self_deaths"] - player["deaths"] for player in players) == 0
    for player in players:
        assert player["bot"] == "classic"
        assert 0 < player["hits"] <= player["shots"]


def test_a_result_and_its_replay_name_the_mod_that_shaped_them(tmp_path, json_of, capsys):
    (tmp_path / "nerf/bots").mkdir(parents=True)
    (tmp_path / "nerf/bots/ace.yaml").write_text("extends: rookie\n")
    words = ["sim", "--bots", "ace", "--seconds", "1", "--mod", str(tmp_path / "nerf")]
    [mod] = json_of(*words, "--record", tmp_path / "match")["mods"]
    assert mod["name"] == "nerf"
    assert Replay(tmp_path / "match").header.mods == [f"nerf (mod {mod['digest']})"]
    main(words)
    assert "Mods: nerf (mod " in capsys.readouterr().out


def tracing_words(seed, file):
    return ["sim", "--mode", "ctf", "--seconds", "20", "--seed", str(seed), "--trace", str(file)]


def trace_of(seed, file):
    assert main(tracing_words(seed, file)) == 0
    return file.read_bytes()


def test_a_seed_gives_the_same_trace_in_any_process_and_arcade_is_never_imported(tmp_path):
    elsewhere = tmp_path / "elsewhere.csv"
    script = f"""
import sys
from tools.cli import main
main({tracing_words(1, elsewhere)})
assert 'arcade' not in sys.modules"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    assert trace_of(1, tmp_path / "same.csv") == elsewhere.read_bytes()
    assert trace_of(2, tmp_path / "other.csv") != elsewhere.read_bytes()


def test_a_trace_has_each_fighters_side_and_moves(tmp_path):
    trace = trace_of(1, tmp_path / "trace.csv")
    rows = list(csv.DictReader(trace.decode().splitlines()))
    assert [row["team"] for row in rows[:4]] == ["red", "blue", "red", "blue"]
    assert {row["jumped"] for row in rows} == {"0", "1", "2"}
    assert {row["hook"] for row in rows} == {"0", "1"}
