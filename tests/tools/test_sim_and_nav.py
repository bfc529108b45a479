import csv
import json
import math
import subprocess
import sys

import pytest
from PIL import Image

from components.config import MatchConfig
from components.specs.movement import TuningSpec
from game.content import load_content
from game.headless.stillness import Stillness
from game.match import Match
from game.replay.reader import Replay
from tests.rigs.arena import Scene
from tools.cli import main

LEDGES = (
    "name: Two ledges\ntiles: |\n"
    + "  ................\n" * 8
    + "  .S....===....+S.\n  #####......XX###\n  #####^^^^^^#####\n"
)


def output(capsys, *words):
    assert main([str(word) for word in words]) == 0
    return json.loads(capsys.readouterr().out)


def test_four_classics_fight_and_the_figures_add_up(capsys):
    result = output(capsys, "sim", "--bots", "classic,classic,classic,classic", "--seconds", 60, "--seed", 1, "--json")
    players = result["players"]
    assert result["ticks"] == 3000
    assert result["score"] == {}
    assert sum(player["kills"] for player in players) >= 5
    assert sum(player["kills"] + player["self_deaths"] - player["deaths"] for player in players) == 0
    assert all(player["bot"] == "classic" and 0 < player["hits"] <= player["shots"] for player in players)


def test_a_result_and_its_replay_name_the_mod_that_shaped_them(tmp_path, capsys):
    (tmp_path / "nerf/bots").mkdir(parents=True)
    (tmp_path / "nerf/bots/ace.yaml").write_text("extends: rookie\n")
    words = ["sim", "--bots", "ace", "--seconds", "1", "--mod", str(tmp_path / "nerf")]
    result = output(capsys, *words, "--json", "--record", tmp_path / "match")
    assert [mod["name"] for mod in result["mods"]] == ["nerf"]
    assert Replay(tmp_path / "match").header.mods == [f"nerf (mod {result['mods'][0]['digest']})"]
    main(words)
    assert "Mods: nerf (mod " in capsys.readouterr().out


def test_a_seed_gives_the_same_trace_in_any_process_and_arcade_is_never_imported(tmp_path, capsys):
    def words(seed, name):
        return ["sim", "--mode", "ctf", "--seconds", "20", "--seed", str(seed), "--trace", str(tmp_path / name)]

    script = f"import sys; from tools.cli import main; main({words(1, 'a')}); assert 'arcade' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    assert main(words(1, "b")) == main(words(2, "c")) == 0
    a, b, c = ((tmp_path / name).read_bytes() for name in "abc")
    assert a == b != c
    rows = list(csv.DictReader(a.decode().splitlines()))
    assert [row["team"] for row in rows[:4]] == ["red", "blue", "red", "blue"]
    assert {row["jumped"] for row in rows} == {"0", "1", "2"}
    assert {row["hook"] for row in rows} == {"0", "1"}


def test_nav_reports_traces_and_draws_its_trips(tmp_path, capsys):
    map = tmp_path / "ledges.yaml"
    trace = tmp_path / "trace.csv"
    png = tmp_path / "nav.png"
    map.write_text(LEDGES)
    trips = output(capsys, "nav", map, "--trips", 4, "--json", "--trace", trace, "--png", png)["trips"]
    last_rows = {int(row["life"]): row for row in csv.DictReader(trace.read_text().splitlines())}
    assert len(trips) == len(last_rows) == 4
    assert Image.open(png).height > 400
    for index, trip in enumerate(trips):
        assert trip["arrived"]
        assert math.dist(trip["to"], [float(last_rows[index][axis]) for axis in "xy"]) <= 1.25


def test_a_trip_to_a_sealed_item_is_drawn_and_fails(tmp_path, capsys):
    (tmp_path / "sealed.yaml").write_text("tiles: |\n  ....#...\n  .S..#.+.\n  ########\n")
    trips = output(capsys, "nav", tmp_path / "sealed.yaml", "--trips", 2, "--json")["trips"]
    assert [trip["arrived"] for trip in trips] == [False, False]


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["sim", "--map", "grve"], "grove"),
        (["sim", "--bots", ",".join(["classic"] * 17)], "at most 16"),
        (["sim", "--map", "grove", "--mode", "ctf"], "flag"),
        (["nav", "no/such/file.yaml"], "file.yaml"),
    ],
)
def test_a_mistake_is_one_message_and_status_1(capsys, words, hint):
    assert main(words) == 1
    printed = capsys.readouterr()
    assert hint in printed.err
    assert not printed.out


@pytest.mark.parametrize("words", [["sim", "--seconds", "nan"], ["sim", "--seed", "-1"], ["nav"], ["fly"]])
def test_wrong_usage_is_status_2(words):
    with pytest.raises(SystemExit, match="2"):
        main(words)


def test_the_shipped_tuning_is_the_documented_default():
    assert load_content().get("tuning", "default").model_dump() == TuningSpec().model_dump()


@pytest.mark.parametrize("name", load_content().names("maps"))
def test_every_item_on_our_maps_can_be_reached_from_every_spawn(name):
    content = load_content()
    with Match(MatchConfig(content.rules(name), (content.seat("runner"),))) as match:
        graph = match.bot(0).mind.graph
    items = (*graph.layout.things, *graph.layout.flags)
    assert all(graph.seconds_between(spawn, item) < 30 for spawn in graph.layout.spawns for item in items)


@pytest.mark.parametrize(
    ("gap", "waiting", "stuck", "waited"), [(60, False, 2, 0), (60, True, 0, 2), (10, False, 0, 0)]
)
def test_standing_with_no_enemy_in_view_is_stuck_after_three_seconds_unless_it_is_waiting(gap, waiting, stuck, waited):
    scene, stillness = Scene(f".S{'.' * gap}S\n{'#' * 70}"), Stillness(lambda _: waiting)
    for _ in range(250):
        scene.wait()
        stillness.watch(scene.match.snapshot)
    assert (stillness.seconds(0, False), stillness.seconds(0, True)) == (stuck, waited)
