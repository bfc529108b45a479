"""Several runs with one votes file."""

from collections import Counter

from game.study.rooms import matches_left
from game.study.votes import read_votes

PLAN = {"mixes": (2, 1), "repeats": 2}  # 18 votes


def votes_by_match(file):
    return Counter(vote.match for vote in read_votes(file).votes)


def start_run(open_study):
    session = open_study("Ada", "Bo", seed=1, **PLAN)
    session.study.prepare()
    return session


def test_runs_at_once_with_the_same_seed_and_judges_keep_every_vote_and_match(open_study, file):
    sessions = [start_run(open_study) for _ in range(3)]
    for _ in range(60):
        for session in sessions:
            session.run(0.2)
    assert [session.study.phase for session in sessions] == ["finished"] * 3
    assert sorted(votes_by_match(file), key=int) == [str(number) for number in range(1, 13)]
    assert sorted(votes_by_match(file).values()) == [3] * 6 + [6] * 6
    assert read_votes(file).notes == []
    assert list(file.parent.glob(".*")) == []


def test_a_run_that_starts_beside_another_plays_its_own_plan_and_each_resumes_its_own(open_study, file):
    first = start_run(open_study)
    first.until(lambda: len(first.study.mixes) == 3)
    second = start_run(open_study)
    assert len(second.study.mixes) == 4
    second.until(lambda: len(second.study.mixes) == 2)
    first.study.leave_room()
    second.study.leave_room()
    resumed = [start_run(open_study), start_run(open_study)]
    assert [len(session.study.mixes) for session in resumed] == [3, 2]
    for session in resumed:
        session.finish()
    assert votes_by_match(file).total() == 36
    assert matches_left(file, first.study.plan.spec) == 0


def test_a_room_column_of_the_users_own_does_not_make_a_study_start_again(open_study, file):
    file.write_text("match,judge,player,model,vote,people,Room\n1,Ada,Bo,human,bot,2,Lab B\n2,Ada,Bo,human,bot,2,101\n")
    session = start_run(open_study)
    assert session.study.mixes == [1, 1]
    session.finish()
    assert len(votes_by_match(file)) == 4
    assert ",Lab B\n" in file.read_text()
