"""`godash study`."""

import csv
import json
import subprocess
import sys
from typing import NamedTuple

import pytest

from game.common.paths import DATA
from game.content import write_yaml
from game.net.dialling import dial
from game.net.messages import Hello
from game.net.sockets import LOOPBACK
from game.study.messages import Finished, VoteCast, Voting
from game.study.votes import read_votes
from tests.rigs.fuzzing import SAMPLES
from tests.rigs.judges import SHORT, ScriptedJudge
from tests.rigs.serving import (
    play_until,
    server_process,
)
from tools.bench.guest import Guest
from tools.cli import main


class ThesisMatch(NamedTuple):
    votes_for_human: str  # a digit for each of the four seats
    bot_seats: str
    people: float | None  # their humanness, in percent
    bots: float | None


# Guimarães (2019).
THESIS = [
    ThesisMatch("2131", "", 58.3, None),
    ThesisMatch("2121", "4", 83.3, 33.3),
    ThesisMatch("1011", "14", 50, 50),
    ThesisMatch("0112", "3", 50, 33.3),
    ThesisMatch("0000", "234", None, 0),
    ThesisMatch("1101", "13", 100, 25),
    ThesisMatch("0211", "23", 50, 75),
    ThesisMatch("2010", "2", 50, 0),
    ThesisMatch("1222", "1", 100, 33.3),
    ThesisMatch("0001", "234", None, 33.3),
    ThesisMatch("1202", "3", 83.3, 0),
    ThesisMatch("1112", "34", 100, 75),
]


@pytest.fixture
def thesis(tmp_path):
    """The thesis does not say who cast which vote, so they are dealt in turn."""
    rows = ["match,judge,player,model,vote"]
    for number, match in enumerate(THESIS, 1):
        people = [seat for seat in "1234" if seat not in match.bot_seats]
        for seat, count in zip("1234", match.votes_for_human, strict=True):
            model = "human" if seat in people else "classic"
            judges = [judge for judge in people if judge != seat]
            for turn, judge in enumerate(judges, number):
                vote = "human" if turn % len(judges) < int(count) else "bot"
                rows.append(f"{number},Player{judge},Player{seat},{model},{vote}")
    (tmp_path / "thesis.csv").write_text("\n".join(rows))
    return tmp_path / "thesis.csv"


def report(capsys, *words):
    assert main(["study", "report", *map(str, words)]) == 0
    return capsys.readouterr().out


def percent(share):
    return None if share is None else round(100 * share["value"], 1)


def test_the_report_reproduces_the_table_of_the_thesis(thesis, capsys):
    found = json.loads(report(capsys, thesis, "--json"))
    for match, expected in zip(found["matches"], THESIS, strict=True):
        assert percent(match["people"]) == expected.people
        assert percent(match["bots"]) == expected.bots
        for_human = {player["player"]: player["yes"] for player in match["players"]}
        for seat, count in enumerate(expected.votes_for_human, 1):
            assert for_human.get(f"Player{seat}", 0) == int(count)
    people = found["humanness"]["human"]
    bots = found["humanness"]["classic"]
    assert people["value"] == 35 / 50
    assert people["votes"] == 50
    assert bots["value"] == 13 / 37
    assert bots["votes"] == 37
    assert people["low"] <= 0.563
    assert people["high"] >= 0.808
    assert bots["low"] <= 0.219
    assert bots["high"] >= 0.512
    assert sum(judge["accuracy"]["yes"] for judge in found["judges"].values()) == 35 + 37 - 13
    assert "70.0%" in report(capsys, thesis)
    assert not found["notes"]


def test_votes_on_clips_are_kept_apart_and_names_stay_text_everywhere(thesis, tmp_path, capsys):
    clips = tmp_path / "clips.csv"
    page = tmp_path / "a.html"
    table = tmp_path / "a.csv"
    clips.write_text(
        "match,judge,player,model,vote,source,experience,comment\n"
        "a,=cmd\x1b[2J,<b>,classic,human,clip,lots,<script>alert(1)</script>"
    )
    found = json.loads(report(capsys, thesis, clips, "--json", "--html", page, "--csv", table))
    assert found["humanness"]["classic"]["votes"] == 37
    assert found["clips"]["humanness"]["classic"]["votes"] == 1
    assert found["clips"]["judges"]["=cmd[2J"]["experience"] == "lots"
    html = page.read_text("utf-8")
    assert "<script" not in html
    assert "<b>" not in html
    assert "&lt;script" in html
    assert html.count("<svg") == 6
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert rows[0]["model"] == "human"
    assert rows[0]["value"] == "0.7"
    assert rows[-1]["name"] == "'=cmd[2J"
    assert report(capsys, thesis, clips, "--csv") == table.read_text("utf-8-sig")


def test_a_report_never_overwrites_votes(thesis, capsys):
    before = thesis.read_bytes()
    assert main(["study", "report", str(thesis), "--csv", str(thesis)]) == 1
    assert "reads that file" in capsys.readouterr().err
    assert thesis.read_bytes() == before


@pytest.mark.parametrize("option", ["--csv", "--html"])
def test_a_report_replaces_an_earlier_one_but_another_file_only_by_force(thesis, tmp_path, capsys, option):
    notes = tmp_path / "notes"
    notes.write_text("<!doctype html>\nsource,figure")
    assert main(["study", "report", str(thesis), option, str(notes)]) == 1
    assert notes.read_text() == "<!doctype html>\nsource,figure"
    report(capsys, thesis, option, notes, "--force")
    report(capsys, thesis, option, notes)


def test_the_two_outputs_cannot_be_one_file(thesis, tmp_path):
    assert main(["study", "report", str(thesis), "--csv", str(tmp_path / "a"), "--html", str(tmp_path / "a")]) == 1


def test_a_run_does_not_begin_if_its_report_would_replace_something_else(tmp_path, capsys):
    (tmp_path / "friday.report.html").write_text("My write-up")
    assert main(["study", "run", "--votes", str(tmp_path / "friday.csv"), "--bind", LOOPBACK, "--port", "0"]) == 1
    assert "friday.report.html: a file is already there" in capsys.readouterr().err


def test_every_form_of_the_report_names_the_mods(tmp_path, capsys):
    votes = SAMPLES / "votes-with-ids.csv"
    page = tmp_path / "a.html"
    found = json.loads(report(capsys, votes, "--json", "--html", page))
    line = "Mods: nerf (mod 0a1b2c3d) in 1 vote, mine.yaml (file 99887766) in 1 vote"
    assert found["mods"][0] == {"name": "nerf", "kind": "mod", "digest": "0a1b2c3d", "votes": 1}
    assert found["notes"] == ["The votes on ace are pooled, though its matches were played with different mods."]
    assert line in report(capsys, votes)
    assert line in page.read_text("utf-8")
    assert "nerf (mod 0a1b2c3d)" in report(capsys, votes, "--csv")


def test_clips_have_their_own_mods_in_the_report(tmp_path, capsys):
    votes = tmp_path / "a.csv"
    votes.write_text(
        "match,judge,player,model,vote,source,mods\n"
        "1,Ada,ace 1,ace,bot,live,none\n"
        "b at 3 s,Ada,ace 1,ace,bot,clip,nerf (mod 0a1b2c3d)\n"
    )
    found = json.loads(report(capsys, votes, "--json"))
    assert found["mods"] == []
    assert [mod["name"] for mod in found["clips"]["mods"]] == ["nerf"]
    assert "Mods: nerf (mod 0a1b2c3d)" in report(capsys, votes)


def test_a_mods_column_of_the_users_own_is_not_taken_to_mean_no_mods(tmp_path, capsys):
    votes = tmp_path / "a.csv"
    votes.write_text("match,judge,player,model,vote,Mods\n1,Ada,ace 1,ace,bot,my slower ace\n")
    assert "Mods: not recorded" in report(capsys, votes)


def test_a_file_with_no_votes_yet_makes_an_empty_report(tmp_path, capsys):
    (tmp_path / "new.csv").write_text("match,judge,player,model,vote\n")
    assert json.loads(report(capsys, tmp_path / "new.csv", "--json", "--html", tmp_path / "a.html"))["humanness"] == {}


def test_run_needs_no_graphics_and_resumes_after_being_killed_during_a_ballot(tmp_path, capsys):
    plan = tmp_path / "plan.yaml"
    votes = tmp_path / "plan.votes.csv"
    write_yaml(plan, SHORT | {"mixes": [1], "repeats": 2})
    words = ["study", "run", str(plan)]

    def attend_until(judge, done):
        def attended():
            judge.attend()
            return done()

        play_until(judge.guest, attended)

    with server_process(*words) as (server, address):
        judge = ScriptedJudge(Guest(dial(address, Hello())), "Ada")
        judge.votes = False
        attend_until(judge, lambda: isinstance(judge.stage, Voting))
        judge.say(VoteCast(1, judge.others[0], "bot"))
        attend_until(judge, lambda: read_votes(votes).votes)
        server.kill()
        judge.client.close()

    with server_process(*words) as (server, address):
        judge = ScriptedJudge(Guest(dial(address, Hello())), "Ada")
        attend_until(judge, lambda: isinstance(judge.stage, Finished))
        judge.client.close()
        said = server.stdout.read()
        status = server.wait(30)
    assert status == 0
    assert "1 of 2 matches are to be played" in said
    assert "75.0%" in said
    assert [(vote.match, vote.vote) for vote in read_votes(votes).votes] == [("1", "bot"), *[("2", "human")] * 3]
    assert "dummy" in (tmp_path / "plan.report.html").read_text("utf-8")
    assert main([*words, "--bind", LOOPBACK, "--port", "0"]) == 1
    assert "has all 2 matches already" in capsys.readouterr().err


@pytest.mark.parametrize(("typed", "has_report"), [("end", True), ("quit", False)])
def test_the_host_decides_at_the_console(tmp_path, typed, has_report):
    write_yaml(tmp_path / "plan.yaml", SHORT)
    words = ["study", "run", str(tmp_path / "plan.yaml"), "--bind", LOOPBACK, "--port", "0"]
    command = [sys.executable, "-m", "tools", *words]
    done = subprocess.run(command, cwd=DATA.parent, input=f"{typed}\n", capture_output=True, text=True, timeout=300)
    assert "4 of 4 matches are left" in done.stdout
    assert (tmp_path / "plan.report.html").exists() == has_report
