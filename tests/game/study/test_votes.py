"""The votes file."""

import csv
import os

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from components.errors import UserError
from game.common.text import plain_text
from game.study import sheet
from game.study.vote import Vote
from game.study.votes import read_votes, save_votes
from tests.rigs.fuzzing import SAMPLES

HEAD = "match,judge,player,model,vote\n"
CLEAN = HEAD + "1,Zoë,Bo,human,human\n1,Zoë,ace 1,ace,bot\n2,Bo,ace 1,ace,human\n"
VOTES = [Vote(*row.split(",")) for row in CLEAN.splitlines()[1:]]


def read(file, text):
    file.write_bytes(text.encode() if isinstance(text, str) else text)
    return read_votes(file)


def test_the_first_format_still_opens():
    first, second, third = read_votes(SAMPLES / "votes-1.csv").votes
    assert first == Vote("1", "Zoë", "ace 1", "ace", "bot", "lots", "-too exact, always", "live", "2", "Player3", "a")
    assert second.player == "Zoë"
    assert second.right is True
    assert third.source == "clip"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", ";").replace("\n1;", "\n1,0;"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("1,Zoë,Bo,human,human", "\uff11,Zoe\u0308,Bo,\uff48uman.,Human."),
        "Votes, Friday\n\n" + CLEAN.replace("\n", ",,\n,,,,\n"),
        CLEAN.replace(",", " , ").replace("ace 1", "ace\xa0 1"),
        HEAD.title() + '1.0, "Zoë",Bo,Human,HUMAN\n01,ZOË,ace 1,ACE,Bot\n' + HEAD + "2,bo,Ace 1,ace,human",
        "\n".join(",".join(["note", *reversed(line.split(","))]) for line in CLEAN.splitlines()),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(file, text):
    assert read(file, text) == (VOTES, [])


def test_rows_that_are_left_out_or_odd_are_reported(file):
    votes, notes = read(file, CLEAN + "2,Bo,Zoë,human,\n2,Bo,ace 1,ace,human\n3,Bo,Bo,human,bot\n1,Cy,Bo,humna,bot")
    assert votes[:3] == VOTES
    assert len(votes) == 5
    assert [note.split(",")[0] for note in notes] == [
        "votes.csv: row 5 is left out",
        "votes.csv: row 6 is left out",
        "votes.csv: row 7 is counted",
        "votes.csv: row 8 is counted",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no column is headed match, judge"),
        (CLEAN.replace("model", "kind"), "no column is headed model"),
        (CLEAN + "3,Bo,Cy,human,maybe", ":5: the vote is 'maybe'"),
        (CLEAN + ",Bo,Cy,human,bot", ":5: the match is empty"),
        (CLEAN + "2,Bo,ace 1,ace,bot", ":5: Bo votes otherwise on ace 1 in match 2 in row 4"),
        (CLEAN + '3,"Bo,Cy,human,bot\n4,Bo,Cy,human,bot', ":5: .* stray quotation mark"),
        (CLEAN.replace("vote\n", "vote,Vote\n"), "two columns are headed vote"),
        ("format," + HEAD + "2,1,Bo,Cy,human,bot", ":2: the format is '2'"),
        (CLEAN.encode("cp1252"), ":2: this is not UTF-8"),
        (CLEAN + "x," * 500, "200 columns"),
        pytest.param(CLEAN + "\n" * 250_000, "250,000 rows", id="too many rows"),
    ],
)
def test_what_cannot_be_read_is_explained_and_never_overwritten(file, text, message):
    with pytest.raises(UserError, match=message):
        read(file, text)
    before = file.read_bytes()
    if before:
        with pytest.raises(UserError):
            save_votes(file, [])
            read_votes(file)
        assert "votes otherwise" in message or file.read_bytes() == before


def test_too_large_a_file_is_refused(file, monkeypatch):
    monkeypatch.setattr(sheet, "MAX_BYTES", 50)
    with pytest.raises(UserError, match="over the limit"):
        read(file, CLEAN)


def test_saving_keeps_the_title_columns_and_separator_that_the_user_chose(file):
    read(file, "Friday\nmatch;judge;player;model;vote;Mine\n1;Bo;Cy;human;bot;sure?;loose\n")
    save_votes(file, [Vote("1", "bo", "Cy", "human", "human"), Vote("2", "Bo", "Cy", "human", "bot", "none")])
    title, headings, changed, added = csv.reader(file.read_text("utf-8-sig").splitlines(), delimiter=";")
    assert title == ["Friday"]
    assert headings[5:8] == ["Mine", "", "experience"]
    assert changed[4:7] == ["human", "sure?", "loose"]
    assert added[4:8] == ["bot", "", "", "none"]


@given(st.text(st.sampled_from("=+-@\"';,\\ aZé1😀"), min_size=1).map(lambda text: plain_text(text, 50)).filter(bool))
@example("'=1")
def test_any_name_or_comment_comes_back_as_written_and_is_no_formula(tmp_path_factory, text):
    file = tmp_path_factory.mktemp("votes") / "votes.csv"
    vote = Vote("1", text, "Cy", "human", "bot", comment=text)
    save_votes(file, [vote])
    save_votes(file, [vote])
    assert read_votes(file) == ([vote], [])
    for row in csv.reader(file.read_text("utf-8").split("\n")):
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row)


def test_a_save_that_is_cut_short_leaves_the_votes_as_they_were(file, monkeypatch):
    def killed(_):
        raise KeyboardInterrupt

    save_votes(file, VOTES[:2])
    monkeypatch.setattr(os, "fsync", killed)
    with pytest.raises(KeyboardInterrupt):
        save_votes(file, VOTES[2:])
    assert read_votes(file).votes == VOTES[:2]


def test_a_row_of_totals_is_left_out(file):
    votes, notes = read(file, CLEAN.replace("vote\n", "vote,format\n") + "Total,,,,3,3")
    assert votes == VOTES
    assert notes == ["votes.csv: row 5 is left out, for lack of a vote."]


def test_a_file_with_ids_rooms_and_mods_still_opens():
    first, second = read_votes(SAMPLES / "votes-with-ids.csv").votes
    assert first.match_id == "m0123456789abcdef"
    assert first.room_in_file == ""
    assert first.mods == "none"
    assert second.match == "2"
    assert second.room_in_file == "2"
    assert second.mods == "nerf (mod 0a1b2c3d), mine.yaml (file 99887766)"


def test_a_file_of_the_first_release_takes_more_votes_and_keeps_its_own(file):
    before = read(file, (SAMPLES / "votes-1.csv").read_bytes()).votes
    save_votes(file, [Vote("1", "Bo", "Zoë", "human", "bot", match_id="m1")])
    assert read_votes(file).votes == [*before, Vote("2", "Bo", "Zoë", "human", "bot", match_id="m1")]
