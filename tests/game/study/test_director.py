"""Whole studies on the simulated network."""

import errno
from collections import Counter

from game.net.admission import EntryRules
from game.net.messages import Extra, Order
from game.replay import library
from game.replay.reader import Replay
from game.study import ballot_box
from game.study.messages import (
    Between,
    Finished,
    HandIn,
    Playing,
    Ready,
    SignIn,
    Signing,
    Stalled,
    VoteCast,
    VotesUnsaved,
    Voting,
)
from game.study.rooms import matches_left
from game.study.votes import read_votes
from tests.rigs.network import POOR

FOUR = "Ada", "Bo", "Cy", "Di"


def mixes_in(file):
    mixes = {vote.match: vote.people for vote in read_votes(file).votes}
    return [int(people) for people in mixes.values() if people]


def at_the_ballot(session):
    for judge in session.judges:
        judge.votes = False
    session.until(lambda: all(isinstance(judge.stage, Voting) for judge in session.judges))
    return session.judges


def test_the_thesis_plan_runs_to_its_end_with_no_operator(open_study, file):
    session = open_study(*FOUR[:3], repeats=3, bots=("dummy", "moving_dummy"))
    di = session.admit("Di", POOR)
    session.finish()
    votes = read_votes(file).votes
    mixes = mixes_in(file)
    assert sorted(mixes) == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]
    assert mixes not in (sorted(mixes), [4, 3, 2, 1] * 3)
    for match, people in enumerate(mixes, 1):
        models = [vote.model for vote in votes if vote.match == str(match)]
        on_people = models.count("human")
        assert on_people == people * (people - 1)
        assert len(models) - on_people == people * (4 - people)
    assert all(vote.judge != vote.player for vote in votes)
    assert {vote.experience for vote in votes} == {"some"}
    assert all(18 <= cast <= 27 for cast in Counter(vote.judge for vote in votes).values())
    assert {score.model: score.value for score in di.stage.scores} == {"human": 1, "dummy": 1, "moving_dummy": 1}
    assert all(13 <= score.votes <= 17 for score in di.stage.scores[1:])
    own = [vote.right for vote in votes if vote.judge == "Di"]
    assert di.stage.right == sum(own)
    assert di.stage.cast == len(own)
    assert di.stage.votes_file == ""


def test_a_vote_is_on_disk_as_soon_as_it_is_cast_and_can_be_changed_until_handed_in(open_study, file):
    session = open_study("Ada", "Bo", mixes=(2,), fighters=3)
    ada, bo = at_the_ballot(session)
    for said in (VoteCast(1, bo.stage.own, "bot"), VoteCast(1, bo.stage.own, "human", " =1+1\x1b[2J\n")):
        ada.say(said)
        session.run(0.1)
        [vote] = read_votes(file).votes
        assert vote.match == "1"
        assert vote.judge == "Ada"
        assert vote.player == "Bo"
        assert vote.model == "human"
        assert vote.vote == said.vote
    ada.say(HandIn(1))
    ada.say(VoteCast(1, bo.stage.own, "bot"))
    session.run(0.1)
    assert read_votes(file).votes == [vote]
    assert vote.comment == "=1+1[2J"
    assert vote.shown_as == f"Player{bo.stage.own + 1}"


def test_votes_that_make_no_sense_are_not_kept(open_study, file):
    session = open_study("Ada", "Bo", mixes=(1,))
    for judge in session.judges:
        judge.votes = False
        judge.readies = False
    session.run(0.5)
    for judge in session.judges:
        judge.say(Ready())
    session.until(lambda: session.server.hosted)
    for judge in session.judges:
        judge.say(VoteCast(1, 0, "bot"))
        judge.say(VoteCast(1, 1, "bot"))
    session.until(lambda: any(isinstance(judge.stage, Voting) for judge in session.judges))
    voter, left_out = sorted(session.judges, key=lambda judge: not isinstance(judge.stage, Voting))
    left_out.say(VoteCast(1, voter.others[0], "bot"))
    for cast in (VoteCast(1, voter.stage.own, "human"), VoteCast(2, voter.others[0], "bot"), VoteCast(1, 9, "bot")):
        voter.say(cast)
    voter.client.say(Extra("study", b"\xff"))
    voter.client.say(Extra.of("study", {"type": "VoteCast", "match": 1, "player": voter.others[0], "vote": "cat"}))
    session.run(0.3)
    assert not file.exists()
    assert not voter.client.farewell


def test_it_waits_for_four_until_everyone_present_agrees_to_fewer(open_study, file):
    session = open_study("Ada", "Bo")
    session.run(6)
    session.judges[0].say(Ready(short_handed=True))
    session.run(1)
    assert session.study.phase == "gathering"
    session.judges[1].say(Ready(short_handed=True))
    session.finish()
    assert sorted(mixes_in(file)) == [1, 2]


def test_when_someone_leaves_a_bot_stands_in_unvoted_and_only_the_host_drops_the_largest_mix(open_study, file):
    session = open_study("Ada", "Bo", "Cy", fighters=3, mixes=(3, 3, 3, 3, 3, 3, 2), seconds=2, seed=1)
    session.until(lambda: all(judge.guest.snapshot for judge in session.judges))
    cy = session.judges[2]
    seat = cy.client.match.player
    cy.client.close()
    session.run(0.3)
    assert session.server.hosted.match.bot(seat)
    session.until(lambda: isinstance(session.judges[0].stage, Stalled))
    session.server.order(Order("end"))
    session.finish()
    assert mixes_in(file) == [2]
    first_match = [vote for vote in read_votes(file).votes if vote.match == "1"]
    assert [(vote.judge, vote.player) for vote in first_match] == [("Ada", "Bo"), ("Bo", "Ada")]
    assert {stage.planned for stage in session.judges[0].stages if hasattr(stage, "planned")} == {7}


def fall_silent(session, judge):
    """Until the server has given up on them."""
    session.guests.remove(judge.guest)
    session.after_tick.remove(judge.attend)
    session.until(lambda: judge.name not in [member.name for member in session.server.members], 30)


def test_a_judge_who_drops_between_matches_is_waited_for_and_no_vote_is_lost(open_study, file):
    session = open_study(*FOUR, mixes=(4,), repeats=3)
    ada, _, _, di = session.judges
    session.until(lambda: isinstance(di.stage, Playing))
    di.readies = False
    session.until(lambda: isinstance(di.stage, Between))
    fall_silent(session, di)
    session.run(30)
    assert ada.stage == Stalled(played=1, planned=3)
    session.admit("Di")
    session.finish()
    assert len(read_votes(file).votes) == 36


def test_a_judge_who_drops_at_the_last_ballot_gets_it_back(open_study, file):
    session = open_study("Ada", "Bo", mixes=(2,))
    ada, bo = at_the_ballot(session)
    ada.votes = True
    fall_silent(session, bo)
    session.run(5)
    session.admit("bo")
    session.finish()
    assert Counter(vote.judge for vote in read_votes(file).votes) == {"Ada": 3, "Bo": 3}


def test_a_judge_who_comes_back_during_their_match_has_their_fighter_again_and_votes(open_study, file):
    session = open_study("Ada", "Bo", mixes=(2,), seconds=4)
    bo = session.judges[1]
    session.until(lambda: bo.guest.snapshot)
    seat = bo.client.match.player
    bo.client.close()
    session.until(lambda: session.server.hosted.match.bot(seat))
    again = session.admit("Bo")
    session.until(lambda: again.guest.snapshot)
    assert again.client.match.player == seat
    assert not session.server.hosted.match.bot(seat)
    session.finish()
    assert Counter(vote.judge for vote in read_votes(file).votes if vote.match == "1") == {"Ada": 2, "Bo": 3}


def test_a_match_that_a_judge_drops_out_of_is_waited_for_and_played_again(open_study, file):
    session = open_study(*FOUR, mixes=(4,), seconds=2)
    ada, _, _, di = session.judges
    session.until(lambda: di.guest.snapshot)
    di.client.close()
    session.until(lambda: isinstance(ada.stage, Stalled))
    assert matches_left(file, session.study.plan.spec) == 1
    session.admit("Di")
    session.finish()
    assert Counter(vote.match for vote in read_votes(file).votes) == {"1": 6, "2": 12}


def test_a_resumed_study_with_too_few_for_any_match_waits_even_if_they_ask_to_start(open_study):
    session = open_study("Ada", mixes=(2,))
    session.judges[0].short_handed = True
    session.run(10)
    assert session.judges[0].stage == Stalled(played=0, planned=1)
    session.admit("Bo")
    session.finish()


def test_the_host_can_end_a_study_in_the_middle_of_a_match(open_study):
    session = open_study("Ada", mixes=(1,), seconds=60)
    session.until(lambda: session.server.hosted)
    session.server.order(Order("end"))
    session.until(lambda: isinstance(session.judges[0].stage, Finished), 2)
    assert not session.server.hosted


def test_each_vote_and_the_results_name_the_mods(open_study, file, home):
    (home / "mods/nerf/bots").mkdir(parents=True)
    (home / "mods/nerf/bots/dummy.yaml").write_text("extends: dummy\nvariation: 0")
    session = open_study("Ada", mixes=(1,), record=True)
    session.finish()
    [mods] = {vote.mods for vote in read_votes(file).votes}
    assert mods.startswith("nerf (mod ")
    assert session.judges[0].stage.mods == mods
    assert Replay(library.saved()[0]).header.mods == [mods]


def test_a_match_that_all_its_people_leave_is_played_again(open_study, file):
    session = open_study("Ada", mixes=(1,))
    session.until(lambda: session.server.hosted)
    session.judges[0].client.close()
    session.until(lambda: session.study.phase == "gathering")
    session.admit("Ada")
    session.finish()
    assert mixes_in(file) == [1]


def test_someone_who_walks_off_holds_no_one_up_for_long(open_study, file):
    session = open_study("Ada", "Bo", mixes=(2, 2, 2, 1), voting_time=5, seed=1)
    ada, bo = at_the_ballot(session)
    ada.votes = True
    bo.readies = False
    session.until(lambda: file.exists() and mixes_in(file) == [2, 1], 20)
    session.run(6)
    assert isinstance(ada.stage, Stalled)
    bo.votes = True
    bo.readies = True
    session.finish()
    assert mixes_in(file) == [2, 1, 2, 2]


def test_after_a_crash_it_plays_only_what_is_left_even_if_the_file_has_been_edited(open_study, file):
    session = open_study("Ada", "Bo", mixes=(2, 1), repeats=2)
    session.until(lambda: file.exists() and len(mixes_in(file)) == 2 and session.study.phase == "playing", 30)
    before = read_votes(file).votes
    session.server_stalled = True
    file.write_text("My study\n" + file.read_text("utf-8-sig").replace(",", ";"), "utf-8")
    again = open_study("ADA", "Bo", mixes=(2, 1), repeats=2, seed=5)
    again.finish()
    votes = read_votes(file).votes
    assert votes[: len(before)] == before
    assert sorted(mixes_in(file)) == [1, 1, 2, 2]
    assert again.judges[0].stage.cast == 9
    assert sum(vote.judge == "Ada" for vote in votes) == 9


def test_votes_that_cannot_be_written_are_kept_and_the_study_waits(open_study, file, monkeypatch):
    def locked(*_):
        raise OSError(errno.EACCES, "Permission denied")

    session = open_study("Ada", mixes=(1,), repeats=2)
    with monkeypatch.context() as patch:
        patch.setattr(ballot_box, "save_votes", locked)
        session.until(lambda: session.judges[0].stage == VotesUnsaved("Permission denied"))
        session.run(5)
        assert not session.server.hosted
    session.finish()
    assert len(read_votes(file).votes) == 6


def test_two_judges_cannot_share_a_name(open_study):
    session = open_study("Ada")
    session.run(0.5)
    twin = session.admit("ada")
    session.run(0.5)
    assert twin.stage == Signing(refused="ada")
    twin.say(SignIn("Ada B", "none"))
    session.run(0.5)
    assert twin.stage.here == 2


def test_the_host_can_end_it_early_and_each_match_leaves_a_replay(open_study, file):
    session = open_study(entry_rules=EntryRules(host_key="key"), mixes=(1,), repeats=3, record=True)
    ada = session.admit("Ada", host_key="key")
    session.until(lambda: isinstance(ada.stage, Playing))
    ada.readies = False
    session.until(lambda: isinstance(ada.stage, Between))
    ada.client.say(Order("end"))
    session.until(lambda: isinstance(ada.stage, Finished))
    [replay] = library.saved()
    assert {vote.replay for vote in read_votes(file).votes} == {replay.name}
    assert library.is_starred(replay)
    assert Replay(replay)[-1].phase == "over"
    assert ada.stage.votes_file == str(file)
