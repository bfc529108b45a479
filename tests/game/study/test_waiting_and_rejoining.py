from game.net.messages import Hello
from game.study.messages import Gathering, Playing
from tests.rigs.judges import ScriptedJudge


def test_ready_judges_wait_while_the_bots_learn_the_map_and_see_how_far_they_are(sitting, slow_learning):
    party = sitting("Ann", "Bo", "Cy", "Di")
    party.work_takes_time = True
    party.run(0.1)
    assert slow_learning.begun.wait(60)
    party.run(20)
    assert [type(judge.stage) for judge in party.judges] == [Gathering] * 4
    assert [judge.client.preparing.percent for judge in party.judges] == [40] * 4
    slow_learning.finish()
    party.work_takes_time = False
    party.until(lambda: party.study.phase == "playing")


def test_a_judge_who_is_back_before_being_missed_plays_on_without_signing_in_again(sitting):
    party = sitting("Ann", "Bo", "Cy", "Di", seconds=30)
    party.until(lambda: any(judge.guest.snapshot for judge in party.judges))
    judge = next(judge for judge in party.judges if judge.guest.snapshot)
    judge.guest.stalled = True
    back = ScriptedJudge(party.join(Hello(name=judge.name), machine=judge.guest.address[0]), judge.name)
    party.after_tick.append(back.attend)
    party.until(lambda: back.guest.snapshot)
    assert back.client.match.player == judge.client.match.player
    assert type(back.stages[0]) is Playing
