"""Several votes files: a copy counts once, and another study counts in full."""

import csv
from random import Random

import pytest

from game.study.vote import Vote
from game.study.votes import read_votes

JUDGES = "Ada", "Bo", "Cy", "007"
FIVE = Vote._fields[:5]
WITHOUT_REPLAYS = Vote._fields[:10]
WITHOUT_IDS = Vote._fields[:11]
LAYOUTS = pytest.mark.parametrize("columns", [FIVE, WITHOUT_REPLAYS, WITHOUT_IDS, Vote._fields], ids=len)


def study(seed, accuracy=0.8):
    """The thesis's 90 votes. Whatever the seed, the same people sit in the same matches, and are mostly right."""
    chance = Random(seed)
    votes = []
    for match, people in enumerate([4, 3, 2, 1] * 3, 1):
        fighters = [(name, "human") for name in JUDGES[:people]]
        fighters += [(f"ace {number + 1}", "ace") for number in range(4 - people)]
        seats = chance.sample(range(1, 5), 4)
        marks = {"people": str(people), "replay": f"{seed}-{match}.gdreplay", "match_id": f"m{seed}x{match}"}
        for judge in JUDGES[:people]:
            for (player, model), seat in zip(fighters, seats, strict=True):
                is_right = chance.random() < accuracy
                verdict = "human" if (model == "human") == is_right else "bot"
                if player != judge:
                    votes.append(Vote(str(match), judge, player, model, verdict, shown_as=f"Player{seat}", **marks))
    return votes


def reversed_verdict(vote):
    return vote._replace(vote="bot" if vote.says_human else "human")


@pytest.fixture
def saved(tmp_path):
    def save(name, votes, columns, delimiter=","):
        with (tmp_path / name).open("w", newline="", encoding="utf-8") as file:
            rows = [[getattr(vote, column) for column in columns] for vote in votes]
            csv.writer(file, delimiter=delimiter).writerows([columns, *rows])
        return tmp_path / name

    return save


def votes_and_matches(count):
    """How many of each."""
    return len(count.votes), len({vote.match for vote in count.votes})


@LAYOUTS
def test_a_copy_changes_nothing_but_the_notes(saved, columns):
    original = saved("a.csv", study(1), columns)
    votes, notes = read_votes(original, saved("copy.csv", study(1), columns))
    assert votes == read_votes(original).votes
    assert notes == ["copy.csv repeats 90 votes of a.csv; each duplicate is counted once."]


@LAYOUTS
def test_a_copy_that_a_spreadsheet_sorted_trimmed_and_rewrote_counts_once(saved, columns):
    def rewritten(vote):
        names = {"judge": vote.judge.lstrip("0").upper(), "player": vote.player.lstrip("0")}
        return vote._replace(match=f"{vote.match},0", **names)

    copy = saved("copy.csv", sorted(map(rewritten, study(1)), key=lambda vote: vote.judge), FIVE[::-1], ";")
    assert votes_and_matches(read_votes(saved("a.csv", study(1), columns), copy)) == (90, 12)


@LAYOUTS
def test_files_that_overlap_in_the_middle_of_a_ballot_make_one_study(saved, columns):
    votes = study(1)
    parts = [saved(f"{start}.csv", votes[start : start + 41], columns) for start in (0, 25, 50)]
    assert read_votes(*parts).votes == read_votes(saved("whole.csv", votes, columns)).votes


@LAYOUTS
def test_a_copy_with_a_corrected_vote_counts_once_and_says_which_stands(saved, columns):
    votes = study(1)
    votes[40] = reversed_verdict(votes[40])
    count = read_votes(saved("a.csv", study(1), columns), saved("b.csv", votes, columns))
    assert votes_and_matches(count) == (90, 12)
    assert count.notes[0].endswith("The verdict differs in 1, and is taken from a.csv.")


@LAYOUTS
def test_a_copy_with_a_correction_in_several_ballots_counts_once(saved, columns):
    corrected = [vote if row % 18 else reversed_verdict(vote) for row, vote in enumerate(study(1))]
    assert votes_and_matches(read_votes(saved("a.csv", study(1), columns), saved("b.csv", corrected, columns))) == (
        90,
        12,
    )


@LAYOUTS
def test_two_studies_whose_judges_are_nearly_always_right_are_no_copies(saved, columns):
    files = [saved(f"{seed}.csv", study(seed, accuracy=0.98), columns) for seed in (1, 2)]
    assert votes_and_matches(read_votes(*files)) == (180, 24)


@LAYOUTS
def test_a_copy_that_was_played_on_separately_shares_only_its_beginning(saved, columns):
    fork = study(1)[:60] + [reversed_verdict(vote) for vote in study(2)[60:]]
    assert votes_and_matches(read_votes(saved("a.csv", study(1), columns), saved("b.csv", fork, columns))) == (120, 16)


@LAYOUTS
def test_other_studies_by_the_same_judges_lose_no_vote(saved, columns):
    files = [saved(f"{seed}.csv", study(seed), columns) for seed in range(20)]
    count = read_votes(*files)
    assert votes_and_matches(count) == (20 * 90, 20 * 12)
    assert count.notes == []


@pytest.mark.parametrize("columns", [WITHOUT_IDS, Vote._fields], ids=len)
def test_two_studies_with_the_very_same_votes_are_told_apart_by_their_matches(saved, columns):
    twin = [vote._replace(replay=f"x{vote.replay}", match_id=f"x{vote.match_id}") for vote in study(1)]
    assert votes_and_matches(read_votes(saved("a.csv", study(1), columns), saved("b.csv", twin, columns))) == (180, 24)


@pytest.mark.parametrize("columns", [WITHOUT_IDS, Vote._fields], ids=len)
@pytest.mark.parametrize("shift", [0, 12])
def test_two_studies_pasted_into_one_file_stay_apart_and_count_once_beside_their_own(saved, columns, shift):
    pasted = study(1) + [vote._replace(match=str(int(vote.match) + shift)) for vote in study(2)]
    both = saved("both.csv", pasted, columns)
    assert votes_and_matches(read_votes(both)) == (180, 24)
    assert votes_and_matches(
        read_votes(saved("a.csv", study(1), columns), saved("b.csv", study(2), columns), both)
    ) == (180, 24)


def test_the_matches_of_two_studies_are_named_after_their_files(saved):
    votes = read_votes(saved("friday.csv", study(1), FIVE), saved("monday.csv", study(2), FIVE)).votes
    assert votes[0].match == "friday: 1"
    assert votes[-1].match == "monday: 12"


def test_a_file_named_twice_counts_once(saved):
    file = saved("a.csv", study(1), FIVE)
    count = read_votes(file, file.parent / ".." / file.parent.name / file.name)
    assert votes_and_matches(count) == (90, 12)
    assert count.notes == ["a.csv: this file is named again, and counted once."]
