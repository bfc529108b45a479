"""`godash tournament`."""

import json
import signal
import subprocess
import sys
import time
from typing import NamedTuple

import pytest

from game.common.paths import DATA
from tests.rigs.bots import hall
from tools.cli import main
from tools.reports.page import page
from tools.tournament import bouts, journal
from tools.tournament.report import TITLE

QUICK = "--bots ace,classic,dummy --rounds 4 --seconds 2"


class TournamentRun(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def tournament(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = hall("..R..r..........b..B..", height=5).replace("\n", "\n  ")
    (tmp_path / "hall.yaml").write_text(f"name: Hall\ntiles: |\n  {rows}\n")

    def run(words, *more):
        status = main(["tournament", "--maps", "hall.yaml", "--jobs", "1", "--seconds", "8", *words.split(), *more])
        printed = capsys.readouterr()
        return TournamentRun(status, printed.out, printed.err)

    return run


def test_wins_go_to_the_right_bot_from_either_end(tournament, tmp_path):
    status, out, _ = tournament("--bots dummy,classic --rounds 4 --json")
    best, worst = json.loads(out)["bots"]
    assert status == 0
    assert best["bot"] == "classic"
    assert best["wins"] == 4
    assert worst["losses"] == 4
    assert best["kills"] == worst["deaths"]
    assert best["damage"] == 10 * best["hits"]
    assert best["accuracy"] > 0.3
    assert best["shots_by_weapon"] == {"blaster": best["shots"]}
    assert worst["shots"] == 0
    assert best["per_minute"]["hooks"] == 0
    assert (tmp_path / "tournament.html").read_text().count("data:image/png") == 3


def test_results_follow_from_the_seed_and_not_from_the_processes(tournament):
    words = "--bots veteran,veteran --mode ctf --rounds 2 --seconds 4 --json"
    alone = tournament(words).out
    assert alone == tournament(words, "--jobs", "2").out
    assert alone != tournament(words, "--seed", "1").out
    assert {line["bot"] for line in json.loads(alone)["bots"]} == {"veteran", "veteran 2"}


def test_a_bots_name_stays_text(tournament, tmp_path):
    (tmp_path / "a&b.yaml").write_text("extends: dummy\n")
    out = tournament("--bots a&b.yaml,dummy --rounds 1 --seconds 1").out
    html = (tmp_path / "tournament.html").read_text()
    assert "a&amp;b" in html
    assert "a&b" not in html
    assert "a&b" in out
    assert "0-1-0" in out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--bots ace", "from 2 to"),
        ("--bots ace,vetran", "veteran"),
        ("--size 2", "--mode tdm"),
        ("--rounds 99999", "limit"),
        ("--html .", "folder"),
    ],
)
def test_a_mistake_is_named_and_the_last_report_is_kept(tournament, tmp_path, words, message):
    last = page(TITLE, "last")
    (tmp_path / "tournament.html").write_text(last)
    status, _, errors = tournament(words)
    assert status == 1
    assert message in errors
    assert (tmp_path / "tournament.html").read_text() == last


def test_a_file_that_is_no_report_is_replaced_only_by_force_and_an_input_never(tournament, tmp_path):
    (tmp_path / "tournament.html").write_text("My notes")
    assert tournament(QUICK).status == 1
    assert (tmp_path / "tournament.html").read_text() == "My notes"
    assert tournament(QUICK, "--force").status == 0
    assert tournament(QUICK, "--force", "--html", "hall.yaml").status == 1


def test_every_form_of_the_result_names_the_mods(tournament, tmp_path, home):
    (home / "mods/nerf/bots").mkdir(parents=True)
    (home / "mods/nerf/bots/classic.yaml").write_text("extends: rookie")
    mods = json.loads(tournament(QUICK, "--json").out)["mods"]
    assert [(mod["name"], mod["files"]) for mod in mods] == [
        ("nerf", ["bots/classic.yaml"]),
        ("hall.yaml", ["hall.yaml"]),
    ]
    assert f"Mods: nerf (mod {mods[0]['digest']}), hall.yaml" in tournament(QUICK).out
    assert f"Mods: nerf (mod {mods[0]['digest']}), hall.yaml" in (tmp_path / "tournament.html").read_text()


@pytest.fixture
def interrupted(tournament, monkeypatch, capsys):
    """Runs a tournament, with Ctrl+C after some matches. Gives what it printed."""

    def run(after, *words):
        allowed = iter(range(after))
        real = bouts.play

        def play(bout):
            if next(allowed, None) is None:
                raise KeyboardInterrupt
            return real(bout)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(bouts, "play", play)
            tournament(QUICK, *words)
        return capsys.readouterr()

    return run


def test_a_stopped_tournament_reports_what_it_has_and_resumes_to_the_same_result(tournament, interrupted, tmp_path):
    whole = tournament(QUICK, "--json", "--html", "whole.html").out
    first = json.loads(interrupted(1, "--json").out)
    assert len(first["matches"]) == 1
    assert len(first["bots"]) == 2
    assert first["unplayed"] == 11
    assert "Stopped after 6 of 12 matches" in interrupted(5).err
    assert "these figures are from 6 of the matches" in (tmp_path / "tournament.html").read_text()
    _, resumed, said = tournament(QUICK, "--json")
    assert "Resuming: 6 of 12" in said
    assert resumed == whole
    assert (tmp_path / "tournament.html").read_bytes() == (tmp_path / "whole.html").read_bytes()
    assert "Resuming" not in tournament(QUICK).err


def test_half_a_tournament_has_every_pair_from_both_ends(interrupted):
    matches = json.loads(interrupted(6, "--json").out)["matches"]
    assert len({tuple(match["bots"]) for match in matches}) == 6


def test_a_stopped_tournament_leaves_a_finished_report_alone(tournament, interrupted, tmp_path):
    tournament(QUICK)
    finished = (tmp_path / "tournament.html").read_bytes()
    assert "Standings" in interrupted(2).out
    assert (tmp_path / "tournament.html").read_bytes() == finished


@pytest.mark.parametrize("words", ["--seed 1", "--seconds 1", "--mode tdm", "--bots classic,ace,dummy"])
def test_other_options_start_afresh_and_keep_the_stopped_run(tournament, interrupted, words):
    interrupted(2)
    assert "Resuming" not in tournament(QUICK, *words.split()).err
    assert "Resuming: 2 of" in tournament(QUICK).err


@pytest.mark.parametrize("file", ["hands/ace.yaml", "tuning/default.yaml", "weapons/blaster.yaml"])
def test_other_content_starts_afresh(tournament, interrupted, home, file):
    interrupted(2)
    kind, name = file.removesuffix(".yaml").split("/")
    change = {"hands": "tremor", "tuning": "gravity", "weapons": "damage"}[kind]
    (home / "mods/new" / kind).mkdir(parents=True)
    (home / "mods/new" / file).write_text(f"extends: {name}\n{change}: 7")
    assert "Resuming" not in tournament(QUICK).err


def test_other_code_starts_afresh(tournament, interrupted, tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "CODE", [tmp_path])
    (tmp_path / "rules.py").write_text("before")
    interrupted(2)
    (tmp_path / "rules.py").write_text("after")
    assert "Resuming" not in tournament(QUICK).err


def test_a_torn_record_costs_only_its_match(tournament, interrupted, home):
    interrupted(3)
    [kept] = home.rglob("*.matches")
    kept.write_bytes(kept.read_bytes()[:-9])
    interrupted(2)
    assert "Resuming: 4 of" in tournament(QUICK).err


def test_only_the_latest_stopped_tournaments_are_kept(interrupted, home, monkeypatch):
    monkeypatch.setattr(journal, "KEPT", 2)
    for seed in "123":
        interrupted(1, "--seed", seed)
    assert len(list(home.rglob("*.matches"))) == 2
    assert "Resuming" in interrupted(0, "--seed", "3").err


def test_with_nowhere_to_keep_matches_it_says_so_and_still_reports(interrupted, home):
    (home / "cache").mkdir(parents=True)
    (home / "cache/tournaments").write_text("in the way")
    said = interrupted(2)
    assert "They could not be kept" in said.err
    assert "Standings" in said.out


@pytest.mark.posix
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGKILL"])
def test_a_killed_process_keeps_its_matches(tournament, interrupted, tmp_path, home, stop, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(DATA.parent))
    words = ["--maps", "hall.yaml", *QUICK.split(), "--rounds", "2000"]
    command = [sys.executable, "-m", "tools", "tournament", *words, "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        while process.poll() is None and not any(file.stat().st_size for file in home.rglob("*.matches")):
            time.sleep(0.05)
        process.send_signal(signal.Signals[stop])
        _, errors = process.communicate(timeout=60)  # which ends when the workers have gone too
    assert b"Traceback" not in errors
    assert "Resuming" in interrupted(0, *words).err
