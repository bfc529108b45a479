"""Moves that the rules pay for, made on the way to wherever a bot is going."""

from collections.abc import Collection

from systems.ai.mind import Mind
from systems.prospects.deeds import Deed

MOVE_TICKS = 12
MOVE_REST = 0.3  # seconds
JUMPING = (Deed("fly"), Deed("feat", "jump"), Deed("feat", "land"))


def keep_up_manners(mind: Mind, paid: Collection[Deed]) -> None:
    mind.intent.hurry = True
    if not mind.rested(keep_up_manners):
        return
    motion = mind.me.motion
    forbid = mind.nav.moves.forbid
    wants_an_air_jump = Deed("feat", "air_jump") in paid
    if motion.on_ground:
        jump = "jump" not in forbid and (wants_an_air_jump or any(deed in paid for deed in JUMPING))
    else:
        jump = "air_jump" not in forbid and motion.vy < 0 and (wants_an_air_jump or Deed("fly") in paid)
    dash = "dash" not in forbid and Deed("feat", "dash") in paid
    goal_x, _ = mind.intent.goal or (mind.x + motion.vx, mind.y)
    onward = 1 if goal_x >= mind.x else -1
    has_dashed = dash and mind.nav.nudge(motion, onward, dash=True, ticks=MOVE_TICKS)
    if has_dashed or (jump and mind.nav.nudge(motion, onward, jump=True, ticks=MOVE_TICKS)):
        mind.rest(keep_up_manners, MOVE_REST)
