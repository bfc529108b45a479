"""The movement figures that come with the game."""

from components.specs.movement import TuningSpec


def test_the_shipped_tuning_is_the_documented_default(content):
    assert content.get("tuning", "default").model_dump() == TuningSpec().model_dump()
