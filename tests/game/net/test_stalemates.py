"""The respawn key, the recall of flags and the end of sudden death, as an online player meets them."""

from components.command import Command
from components.events import GAVE_UP, Died, FlagChanged
from tests.rigs.arena import rules_for
from tests.rigs.network import POOR
from tests.rigs.serving import (
    events_shown,
)

PITCH = """
    ########################################
    #......................................#
    #.R..r............................b..B.#
    ########################################
"""


def test_the_respawn_key_works_over_a_poor_line(staged):
    session, _, guest = staged(rules_for(PITCH), POOR)
    deaths = events_shown(guest, Died)
    guest.command = Command(respawn=True)
    session.run(2)
    assert [death.weapon for death in deaths] == [GAVE_UP]


def test_a_recall_is_counted_down_and_announced(staged):
    rules = rules_for(PITCH, teams=True, goal="captures", flag_recall=3)
    session, hosted, guest = staged(rules, POOR, teams=("red", "blue"), extra=1)
    news = events_shown(guest, FlagChanged)
    hosted.match.place(0, 37.5, 1.5)
    hosted.match.place(1, 2.5, 1.5)
    due = hosted.match.snapshot.tick + 151
    session.run(1)
    assert [flag.recall_at for flag in guest.snapshot.flags] == [due, due]
    session.run(3)
    assert [event.news for event in news] == ["taken", "taken", "recalled", "recalled"]


def test_sudden_death_runs_out_into_a_draw(staged):
    session, _, guest = staged(rules_for(PITCH, time_limit=3, sudden_death_time=2), POOR, extra=1)
    session.until(lambda: guest.snapshot.phase == "sudden_death")
    session.run(1)
    assert 0 < guest.snapshot.clock < 50
    session.run(2)
    assert guest.snapshot.phase == "over"
    assert guest.snapshot.winners == ()
