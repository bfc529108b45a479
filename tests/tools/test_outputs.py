"""Each command that writes a named file follows the one rule."""

import argparse
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from game.clone.bot_file import CLONE, write_clone
from game.common.files import write_atomically
from game.replay.reader import Replay
from tests.rigs.fuzzing import SAMPLES
from tests.rigs.replays import brawl, record
from tools.cli import build_parser, command_files, main
from tools.commands import sim

ROOM = "tiles: |\n" + "  ............\n" * 6 + "  .S...+....S.\n  ############\n"
SIM = ["sim", "--map", "room.yaml", "--bots", "dummy", "--seconds", "2"]
NAV = ["nav", "room.yaml", "--trips", "1"]
REPEATABLE = {
    "sim trace": [*SIM, "--trace"],
    "sim record": [*SIM, "--record"],
    "nav trace": [*NAV, "--trace"],
    "nav png": [*NAV, "--png"],
    "predict": ["predict", "train", "log.json", "--out"],
}
FORCEABLE = REPEATABLE | {"import": ["import", str(SAMPLES / "tiled.tmx"), "--out"]}
WRITERS = FORCEABLE | {"clone": ["clone", str(SAMPLES / "replay-1.gdreplay"), "--player", "Ada", "--out"]}
OUT = Path("out.yaml")
REPLACE_NOTHING = {"--mod", "--import", "--votes"}


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("room.yaml").write_text(ROOM)
    Path("log.json").write_text(json.dumps([{"inputs": [[0, 0, 1, 1]], "outputs": [[0]]}]))


@pytest.mark.parametrize("writer", WRITERS)
def test_a_hand_written_file_is_refused_and_kept(writer, capsys):
    OUT.write_text("extends: ace\n")
    assert main([*WRITERS[writer], str(OUT)]) == 1
    assert "--force" in capsys.readouterr().err
    assert OUT.read_text() == "extends: ace\n"


@pytest.mark.parametrize("writer", FORCEABLE)
def test_force_replaces_it(writer):
    OUT.write_text("extends: ace\n")
    assert main([*FORCEABLE[writer], str(OUT), "--force"]) == 0
    assert OUT.read_bytes() != b"extends: ace\n"


@pytest.mark.parametrize("writer", REPEATABLE)
def test_a_command_can_be_run_again(writer):
    assert main([*REPEATABLE[writer], str(OUT)]) == 0
    assert main([*REPEATABLE[writer], str(OUT)]) == 0


@pytest.mark.posix
@pytest.mark.parametrize("writer", FORCEABLE)
def test_a_device_is_written_to(writer):
    assert main([*FORCEABLE[writer], "/dev/null"]) == 0


def test_an_output_of_another_kind_is_refused():
    main([*SIM, "--record", "match"])
    assert main([*SIM, "--trace", "match"]) == 1


@pytest.mark.parametrize("words", [SIM, NAV])
def test_the_map_being_played_is_never_replaced(words):
    assert main([*words, "--trace", "./room.yaml", "--force"]) == 1
    assert Path("room.yaml").read_text() == ROOM


def test_nor_is_a_file_that_a_bot_extends(home):
    parent = home / "mods/mine/bots/parent.yaml"
    parent.parent.mkdir(parents=True)
    parent.write_text("extends: dummy\n")
    Path("child.yaml").write_text("extends: parent\n")
    assert main([*SIM, "--bots", "child.yaml", "--trace", str(parent), "--force"]) == 1


def test_a_replay_and_a_trace_cannot_share_a_name():
    assert main([*SIM, "--record", "both", "--trace", "both"]) == 1
    assert not Path("both").exists()


def test_a_match_that_people_played_is_not_recorded_over():
    assert main([*SIM, "--record", str(record(Path("final.gdreplay")))]) == 1


@pytest.mark.parametrize("colour", ["black", "white"])
def test_another_picture_is_not_drawn_over(colour):
    Image.new("RGB", (800, 600), colour).save("art.png")
    assert main([*NAV, "--png", "art.png"]) == 1


def test_a_picture_whose_jumps_leave_the_map_is_still_an_earlier_output():
    Path("room.yaml").write_text("tiles: |\n  .S........+.\n  ###......###\n")
    assert main([*NAV, "--png", "routes.png"]) == 0
    assert main([*NAV, "--png", "routes.png"]) == 0


def test_outputs_of_the_first_release_count_as_earlier_outputs():
    columns = "tick,player,life,bot,team,x,y,vx,vy,on_ground,health,weapon"
    Path("trace.csv").write_text(f"{columns},move,up,down,jump,dash,hook,fire,aim,jumped,shot\n")
    shutil.copy(SAMPLES / "weights-1.json", "weights.json")
    assert main([*SIM, "--trace", "trace.csv"]) == 0
    assert main([*WRITERS["predict"], "weights.json"]) == 0


def test_a_clone_with_no_checksum_may_have_been_tuned_and_so_stays(capsys):
    shutil.copy(SAMPLES / "clone-1.yaml", OUT)
    assert main([*WRITERS["clone"], str(OUT)]) == 1
    assert "--force" in capsys.readouterr().err
    assert OUT.read_bytes() == (SAMPLES / "clone-1.yaml").read_bytes()


def test_a_clone_is_an_earlier_output_until_it_is_tuned_by_hand():
    write_clone(OUT, {"extends": "ace", "name": "Zoë", "hands": {"tremor": 0.5, "scatter": 1e-05}})
    assert CLONE.recognises(OUT)
    OUT.write_text(OUT.read_text().replace("0.5", "0.7"))
    assert not CLONE.recognises(OUT)


@pytest.fixture
def interrupted(monkeypatch):
    def simulate(config, seed, watchers, recorder):
        _, snapshots = brawl()
        for snapshot in snapshots[:120]:
            for watch in watchers:
                watch(snapshot)
            if recorder:
                recorder.add(snapshot)
        raise KeyboardInterrupt

    def run(*words):
        monkeypatch.setattr(sim, "simulate", simulate)
        with pytest.raises(KeyboardInterrupt):
            main([*SIM, *words])

    return run


@pytest.mark.parametrize("option", ["--record", "--trace"])
def test_an_interruption_leaves_the_old_file_and_no_other(option, interrupted):
    main([*SIM, option, "out/old"])
    before = Path("out/old").read_bytes()
    interrupted(option, "out/old")
    assert Path("out/old").read_bytes() == before
    assert list(Path("out").iterdir()) == [Path("out/old")]


def test_an_interrupted_recording_under_a_new_name_keeps_what_was_played(interrupted):
    interrupted("--record", "new.gdreplay")
    assert len(Replay(Path("new.gdreplay"))) == 120


def test_new_replaces_a_file_only_with_force(home):
    bot = home / "mods/mine/bots/pal.yml"
    write_atomically(bot, "extends: ace\n")
    assert main(["new", "bot", "pal"]) == 1
    assert bot.read_text() == "extends: ace\n"
    assert main(["new", "bot", "pal", "--force"]) == 0
    assert bot.read_text() != "extends: ace\n"


def parsers_within(parser):
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for child in action.choices.values():
                yield from parsers_within(child)


@pytest.mark.parametrize("command", command_files())
def test_a_command_with_a_path_option_offers_force_unless_it_replaces_nothing(command):
    for parser in parsers_within(build_parser(command)):
        paths = {name for action in parser._actions if action.type is Path for name in action.option_strings}
        if paths - REPLACE_NOTHING:
            assert "--force" in parser._option_string_actions, f"{parser.prog} must call check_outputs"
