import shutil
from statistics import mean

import pytest

from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.things import NO_THINGS
from game.circuit.record import CircuitRecord
from game.circuit.stages import StageResult, in_order, result_of, stages_of
from game.clone.bot_file import Clone, latest_clone, save_clone
from game.coaching.levels import RUNGS, ladder_of
from game.coaching.rotation import Rotation
from game.coaching.strength import strength_of
from game.progress import ProgressStore
from tests.rigs.fuzzing import SAMPLES

WIN = StageResult(3, 2, ("win",))


@pytest.fixture
def cups(content):
    return in_order(content.all("cups"))


def all_stages(cups):
    return [stage for name, cup in cups.items() for stage in stages_of(name, cup)]


def ended(lines, winners, score=None):
    players = {line.player: line for line in lines}
    return Snapshot(0, "over", 0, players, {}, (), NO_THINGS, score or {}, (), ())._replace(
        players=players, score=score or {}, winners=winners
    )


def test_the_circuit_meets_every_tier_and_character_and_ends_with_the_learner_and_the_clone(content, cups):
    stages = all_stages(cups)
    characters = {name for name, bot in content.all("bots").items() if bot.colour}
    assert {bot for stage in stages for bot in stage.spec.opponents} >= {*RUNGS[1:], *characters}
    assert stages[-2].spec.opponents == ("adaptive",)
    assert stages[-1].spec.clone


def test_each_cups_rivals_are_stronger_than_the_last_cups(content, cups):
    ladder = ladder_of(content)

    def levels(stages):
        rivals = [(stage, bot) for stage in stages for bot in stage.spec.opponents]
        return [stage.spec.level or strength_of(content.bot(bot), ladder) for stage, bot in rivals]

    means = [mean(levels(stages_of(*cup))) for cup in cups.items()]
    assert means == sorted(means)


def test_winning_whatever_is_next_leads_through_every_stage_in_order(cups):
    record = CircuitRecord()
    for expected in all_stages(cups):
        stage = record.next_stage(cups)
        assert stage == expected
        assert record.why_closed(stage, cups) == ""
        record.add(stage, cups[stage.cup], WIN)
    assert record.cups == list(cups)
    assert len(record.prizes(cups)) == len(cups)


def test_a_final_and_a_later_cup_are_closed_at_first_and_a_loss_opens_nothing(cups):
    record = CircuitRecord()
    *heats, final = stages_of("acorn", cups["acorn"])
    for heat in heats:
        assert record.why_closed(heat, cups) == ""
        record.add(heat, cups["acorn"], StageResult(0, 3, ()))
    assert record.why_closed(final, cups) == "First win the cup's other matches"
    assert record.why_closed(stages_of("coral", cups["coral"])[0], cups) == "First win the Acorn Cup"


def test_stars_add_up_over_matches_and_the_best_score_stays(cups):
    record = CircuitRecord()
    stage = record.next_stage(cups)
    for result in (StageResult(3, 1, ("win", "margin")), StageResult(3, 2, ("win", "deaths")), StageResult(0, 3, ())):
        record.add(stage, cups[stage.cup], result)
    assert record.of(stage).model_dump() == {
        "plays": 3,
        "wins": 2,
        "stars": ["win", "margin", "deaths"],
        "best": (3, 1),
    }


@pytest.mark.parametrize(
    ("points", "deaths", "winner", "stars"),
    [
        ((4, 2, 1), 1, 0, ("win", "margin", "deaths")),
        ((4, 1, 3), 1, 0, ("win", "deaths")),
        ((4, 0, 0), 2, 0, ("win", "margin")),
        ((0, 4, 0), 0, 1, ()),
    ],
)
def test_stars_are_for_a_win_its_margin_and_few_deaths(content, cups, points, deaths, winner, stars):
    stage = stages_of("acorn", cups["acorn"])[1]
    lines = [PlayerView(number, "", "", "", points=each, deaths=deaths) for number, each in enumerate(points)]
    assert result_of(stage, content.rules("grove"), ended(lines, (winner,)), 0).stars == stars


def test_in_teams_the_sides_scores_count(content, cups):
    lines = [PlayerView(0, "", "blue", ""), PlayerView(1, "", "red", "", points=3), PlayerView(2, "", "blue", "")]
    snapshot = ended(lines, (0, 2), {"red": 3, "blue": 8})
    result = result_of(all_stages(cups)[2], content.rules("grove", "tdm"), snapshot, 0)
    assert result == (8, 3, ("win", "margin", "deaths"))


def test_the_latest_clone_is_the_players_own_with_the_highest_number(content):
    assert latest_clone("Zoë (1)", content) == ""
    for player in ("Zoë (1)", "Zoë (1)", "Ann"):
        save_clone(Clone(player, "casual", {}), content)
    content = content.reloaded()
    assert content.bot(latest_clone("zoë (1)", content)).name == "Zoë (1) clone 2"


def test_the_first_versions_of_the_records_open():
    store = ProgressStore("Zoë", pytest.fail)
    for kind in (CircuitRecord, Rotation):
        store.folder(kind).mkdir(parents=True)
        shutil.copy(SAMPLES / "progress-1" / f"{kind.kind}.json", store.path(kind))
    assert store.read(CircuitRecord).stages["acorn/snail"].best == (3, 0)
    assert store.read(CircuitRecord).cups == ["acorn"]
    assert store.read(Rotation).maps == ["grove", "reef"]
