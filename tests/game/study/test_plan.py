"""Plans."""

import pytest

from components.errors import UserError
from game.common.paths import DATA
from game.content import load_content
from game.study.plan import PlanSpec, read_plan


def plan(folder, text):
    (folder / "plan.yaml").write_text(text)
    return read_plan(folder / "plan.yaml", load_content())


def test_the_default_and_the_example_are_the_experiment_of_the_thesis():
    example = read_plan(DATA.parent / "docs/examples/turing.yaml", load_content())
    for spec in (PlanSpec(), example.spec):
        assert sorted(spec.matches) == sorted([1, 2, 3, 4] * 3)
        assert spec.fighters == 4
        assert spec.seconds == 120
    assert example.rules.mode.time_limit == 120
    assert example.rules.mode.sudden_death is False


def test_a_bot_is_found_beside_the_plan(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: ace")
    found = plan(tmp_path, "bots: [mine.yaml, classic]\nfighters: 3\nrepeats: 1")
    assert [bot.bot for bot in found.bots] == ["mine", "classic"]
    assert found.spec.matches == (3, 2, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("repeats: 1\nsecnds: 4", "plan.yaml:2:1: .*seconds"),
        ("mixes: [0]", "plan.yaml:1:9"),
        ("mixes: [5]", "5 people does not fit in 4"),
        ("bots: [regulr]", "plan.yaml: .*regular"),
        ("bots: [ace, ace]", "two models called ace"),
        ("bots: [human.yaml]", "two models called human"),
    ],
)
def test_a_mistake_is_explained(tmp_path, text, message):
    (tmp_path / "human.yaml").write_text("extends: ace")
    with pytest.raises(UserError, match=message):
        plan(tmp_path, text)
