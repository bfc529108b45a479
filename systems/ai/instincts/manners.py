"""Ways of moving that the rules pay or charge for, kept up wherever a bot is going."""

from collections.abc import Collection, Mapping

from systems.ai.mind import Mind
from systems.prospects.deeds import Deed

WORTH_STANDING_FOR = 0.05  # a second
MOVE_TICKS = 12
MOVE_REST = 0.3  # seconds
JUMPING = (Deed("fly"), Deed("feat", "jump"), Deed("feat", "land"))


def keep_up_manners(mind: Mind, worths: Mapping[Deed, float]) -> None:
    paid = [deed for deed, worth in worths.items() if worth > 0]
    if worths.get(Deed("run"), 0) < -WORTH_STANDING_FOR:
        mind.intent.goal = None
        mind.intent.waiting = True
        mind.nav.stop()
        mind.diary.errand = "keeping still"
        mind.diary.reason = "moving costs too much"
    elif paid:
        mind.intent.hurry = True
        if mind.rested(keep_up_manners):
            _make_a_move(mind, paid)


def _make_a_move(mind: Mind, paid: Collection[Deed]) -> None:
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
