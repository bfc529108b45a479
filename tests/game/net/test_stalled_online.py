"""The respawn key, the recall of flags and the end of sudden death, as an online player meets them."""

from components.command import Command
from components.events import GAVE_UP, Died, FlagChanged
from tests.rigs.arena import rules_for
from tests.rigs.network import POOR

PITCH = """
    ########################################
    #......................................#
    #.R..r............................b..B.#
    ########################################
"""


def heard(guest, kind):
    events = []
    guest.watchers.append(lambda snapshot: events.extend(event for event in snapshot.events if isinstance(event, kind)))
    return events


def test_the_respawn_key_works_over_a_poor_line(staged):
    party, _, guest = staged(rules_for(PITCH), POOR)
    deaths = heard(guest, Died)
    guest.command = Command(respawn=True)
    party.run(2)
    assert [death.weapon for death in deaths] == [GAVE_UP]


def test_a_recall_is_counted_down_and_announced(staged):
    rules = rules_for(PITCH, teams=True, goal="captures", flag_recall=3)
    party, hosted, guest = staged(rules, POOR, teams=("red", "blue"), extra=1)
    news = heard(guest, FlagChanged)
    hosted.match.place(0, 37.5, 1.5)
    hosted.match.place(1, 2.5, 1.5)
    due = hosted.match.snapshot.tick + 151
    party.run(1)
    assert [flag.recall_at for flag in guest.snapshot.flags] == [due, due]
    party.run(3)
    assert [event.news for event in news] == ["taken", "taken", "recalled", "recalled"]


def test_sudden_death_runs_out_into_a_draw(staged):
    party, _, guest = staged(rules_for(PITCH, time_limit=3, sudden_death_time=2), POOR, extra=1)
    party.until(lambda: guest.snapshot.phase == "sudden_death")
    party.run(1)
    assert 0 < guest.snapshot.clock < 50
    party.run(2)
    assert guest.snapshot.phase == "over"
    assert guest.snapshot.winners == ()
