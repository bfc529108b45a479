from components.command import Command
from components.events import Died, FlagChanged
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from tests.rigs.arena import DrawnMatch

PITCH = """
    ........................................
    .R..r..............................b..B.
    ########################################
"""


def test_a_recall_the_respawn_key_and_a_draw_are_replayed(tmp_path):
    scene = DrawnMatch(PITCH, teams=True, goal="captures", flag_recall=0.5, time_limit=1, sudden_death_time=1)
    scene.fighter.stand(38.5, 1.5)
    with Recorder(tmp_path / "a.gdreplay", scene.match.arena.rules) as recorder:
        played = [scene.match.step({0: Command(respawn=True)}) for _ in range(100)]
        for snapshot in played:
            recorder.add(snapshot)
    replay = list(Replay(tmp_path / "a.gdreplay"))
    events = [event for snapshot in replay for event in snapshot.events]
    assert [snapshot.flags for snapshot in replay] == [snapshot.flags for snapshot in played]
    assert [event.news for event in events if isinstance(event, FlagChanged)] == ["taken", "recalled"]
    assert [event.weapon for event in events if isinstance(event, Died)] == ["gave up"]
    assert replay[-1].phase == "over"
    assert replay[-1].winners == ()
