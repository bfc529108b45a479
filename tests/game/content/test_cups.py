import pytest

from game.circuit.record import CircuitRecord
from game.circuit.stages import in_order, stages_of
from game.content import ContentError

STAGE = "{map: grove, opponents: casual}"


@pytest.mark.parametrize(
    ("stage", "advice"),
    [
        ("{map: grove, mode: ctf, opponents: ace}", "cannot start"),
        ("{map: grove, opponents: ace, allies: hare}", "has no teams"),
        ("{map: grove}", "no one to beat"),
        ("{map: grove, clone: true, level: 2}", "`level` has no effect"),
        ("{map: grove, opponents: ace, clone_lines: {kill: Ha}}", "add `clone: true`"),
        ("{map: grove, clone: true, clone_lines: {kill: 'Bye, {name}'}}", "only `{other}` is filled in"),
        ("{map: grove, mode: race, opponents: ace, score_limit: 2}", "`score_limit` has no effect"),
    ],
)
def test_a_stage_that_would_not_be_as_written_is_warned_of(mod, stage, advice):
    [warning] = mod.warnings("cups", f"stages: {{one: {stage}}}")
    assert advice in warning


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("stages: {}", "needs a stage"),
        ("stages: {one: {map: grove, opponents: [ace, herron]}}", "heron"),
        ("stages: {one: {map: grove, opponents: herron}}", "heron"),
        ("stages: {one: {opponents: ace}}", "map"),
        (f"{{after: it, stages: {{one: {STAGE}}}}}", "1:9: `after` goes round in a cycle"),
        (f"stages: [{STAGE}]", "give each entry a name"),
        ("stages: {one: grove}", "its keys are name, description, map"),
        ("stages: {one: {map: grove, opponents: 'ace, hare'}}", "read as one name"),
        (f"stages: {{one: {{map: grove, opponents: [{'ace, ' * 16}]}}}}", "at most 16"),
        (f"stages: {{{', '.join(f'{name}: {STAGE}' for name in 'abcdefg')}}}", "at most 6"),
    ],
)
def test_a_cup_that_cannot_be_played_is_refused(mod, text, advice):
    mod.write("cups/it.yaml", text)
    with pytest.raises(ContentError, match=advice):
        mod.content.get("cups", "it")


def test_a_mods_cups_come_after_the_games_road(mod):
    mod.write("cups/aardvark.yaml", f"stages: {{one: {STAGE}}}")
    mod.write("cups/branch.yaml", f"{{after: acorn, stages: {{one: {STAGE}}}}}")
    assert list(in_order(mod.content.all("cups")))[-3:] == ["mirror", "branch", "aardvark"]


def test_a_stage_added_to_a_cup_that_was_won_closes_nothing(mod):
    mod.write("cups/acorn.yaml", f"{{extends: acorn, stages: {{snail: null, extra: {STAGE}}}}}")
    cups = mod.content.all("cups")
    assert list(cups["acorn"].played) == ["rookies", "partners", "hare", "extra"]
    assert CircuitRecord(cups=["acorn"]).why_closed(stages_of("coral", cups["coral"])[0], cups) == ""
