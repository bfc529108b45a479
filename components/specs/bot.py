"""Bots."""

from components.specs.base import Named, setting
from components.specs.moves import MovesSpec


class BotSpec(Named):
    """A bot: its senses, brain, moves and hands."""

    moves: MovesSpec = setting(MovesSpec.model_construct(), "How it travels.")
