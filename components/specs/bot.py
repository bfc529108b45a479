"""Bots."""

from typing import get_args

from components.specs.applicability import Requirement, above_zero, among, given, only, true, uses
from components.specs.base import Colour, Named, quantity, setting
from components.specs.brain import BrainSpec, MirrorSpec
from components.specs.hands import HandsSpec
from components.specs.learning import LearningSpec
from components.specs.lines import LinesSpec
from components.specs.moves import MoveKind, MovesSpec
from components.specs.senses import SensesSpec
from components.specs.tactics import TacticsSpec
from components.specs.trails import TrailSpec

# Fields that a bot file may fill with the name of another file: its folder, and the name taken if none is given.
LINKS = {
    "fsm": ("brains", "thesis"),
    "tree": ("brains", "survivor"),
    "moves": ("moves", "regular"),
    "hands": ("hands", "regular"),
}

_HABITS = ("will_dodge", "will_air_jump", "will_attack", "will_retreat", "will_carry")
_LEARNS = among("brain", "adaptive") | uses("it", *_HABITS, "ambush_carrier", "cut_off_retreat", "dodge_ahead")
_HAS_PERSONS_HANDS = above_zero("hands.flick_time")


def _may(move: str) -> Requirement:
    text = f"`moves.forbid` allows the {move.replace('_', ' ')}"
    return Requirement(text, lambda bot, _: move not in bot.moves.forbid)


class BotSpec(Named):
    """A bot: its look, lines, senses, brain, tactics, moves and hands."""

    colour: Colour | None = setting(
        None, "Its colour outside teams, unless someone wears one like it. With none, it goes by player number."
    )
    crest: str | None = setting(
        None, "A sprite to wear on its head, in teams too. With none, it goes by player number.", max_length=60
    )
    lines: LinesSpec = setting(LinesSpec.model_construct(), "What it says, and when.")
    chatter: float = quantity(
        0.5, 0, 1, "share", "Share of meetings, kills and deaths that it remarks on. 0 silences all its `lines`."
    )
    brain: str = setting("tree", "The kind of brain: `fsm`, `tree`, `mirror` or `adaptive`.", max_length=60)
    fsm: BrainSpec = setting(
        BrainSpec.model_construct(), "The states of an `fsm` brain: a name in brains/, or changes to the inherited one."
    )
    tree: BrainSpec = setting(
        BrainSpec.model_construct(), "The tree of any other brain: a name in brains/, or changes to the inherited one."
    )
    mirror: MirrorSpec = setting(MirrorSpec.model_construct(), "How a `mirror` brain copies.")
    variation: float = quantity(1, 0, 3, "times", "How much bots from this file differ. 1 is as people do, 0 is none.")
    senses: SensesSpec = setting(SensesSpec.model_construct(), "What it perceives, and how late.")
    tactics: TacticsSpec = setting(TacticsSpec.model_construct(), "How it fights.")
    moves: MovesSpec = setting(MovesSpec.model_construct(), "How it travels: a name in moves/, or figures to change.")
    hands: HandsSpec = setting(HandsSpec.model_construct(), "Its hands: a name in hands/, or figures to change.")
    trails: tuple[TrailSpec, ...] = setting(
        (), "Routes that it prefers, as `godash clone` records them.", max_length=20
    )
    learning: LearningSpec = setting(LearningSpec.model_construct(), "How it learns its opponents' habits.")

    applicability = (
        only("lines", above_zero("chatter")),
        only("chatter", given("lines"), "give it some, such as `lines: {kill: Got you.}`"),
        only("mirror", among("brain", "mirror"), "add `brain: mirror`"),
        only("learning", _LEARNS, "add `brain: adaptive`"),
        only("learning.trust", among("brain", "adaptive"), "add `brain: adaptive`"),
        only("tactics.hook_enemies moves.tug", _may("hook")),
        *(only(f"moves.{move}", _may(move)) for move in get_args(MoveKind)),
        only("hands.circling hands.glance_time hands.roving hands.rest moves.learned", _HAS_PERSONS_HANDS),
        only("tactics.blast_jumps", _HAS_PERSONS_HANDS & true("moves.learned")),
    )
