"""A study whose bots are slow to learn the map, or whose judge is cut off."""

from game.net.messages import Hello
from game.study.messages import Gathering, Playing
from tests.rigs.judges import ScriptedJudge


def test_ready_judges_wait_while_the_bots_learn_the_map_and_see_how_far_they_are(open_study, slow_learning):
    session = open_study("Ann", "Bo", "Cy", "Di")
    session.work_takes_time = True
    session.run(0.1)
    assert slow_learning.begun.wait(60)
    session.run(20)
    assert [type(judge.stage) for judge in session.judges] == [Gathering] * 4
    assert [judge.client.preparing.percent for judge in session.judges] == [40] * 4
    slow_learning.finish()
    session.work_takes_time = False
    session.until(lambda: session.study.phase == "playing")


def test_a_judge_who_is_back_before_being_missed_plays_on_without_signing_in_again(open_study):
    session = open_study("Ann", "Bo", "Cy", "Di", seconds=30)
    session.until(lambda: any(judge.guest.snapshot for judge in session.judges))
    judge = next(judge for judge in session.judges if judge.guest.snapshot)
    judge.guest.stalled = True
    machine, _ = judge.guest.address
    back = ScriptedJudge(session.join(Hello(name=judge.name), machine=machine), judge.name)
    session.after_tick.append(back.attend)
    session.until(lambda: back.guest.snapshot)
    assert back.client.match.player == judge.client.match.player
    assert type(back.stages[0]) is Playing
