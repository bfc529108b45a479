"""Actions that run beside others: they use the gun, the hook or a moment of the legs, and never end."""

from math import atan2, hypot, remainder, tau

from components.body import HOOK_ON_FIGHTER
from components.command import aim_radians
from components.units import BODY_HALF, TICK, Point, ticks
from systems.ai.brains.library import Steps, action
from systems.ai.mind import Mind
from systems.ai.tactics.fighting import fighting_range

WARNING = 0.4  # seconds ahead that a shot is watched
IN_THE_SIGHTS = 0.2  # radians
ARMS_LENGTH = 6  # tiles
DODGE_TICKS = 8
DODGE_REST = 0.9  # seconds
THROW_TICKS = ticks(0.25)
HOLD_TICKS = ticks(0.9)


@action
def shoot(mind: Mind) -> Steps:
    """Aims at its target, and fires whenever the shot is clear and worth taking."""
    while True:
        mind.intent.shoot = True
        yield


@action
def dodge(mind: Mind) -> Steps:
    """Jumps or dashes out of the way of shots that it sees coming, and of a gun that points at it."""
    while True:
        if (mind.target or mind.seen.projectiles) and mind.tactics.dodge:
            for threat in (_incoming_shot, _pointed_gun):
                if mind.rested(threat) and (course := threat(mind)):
                    mind.rest(threat, DODGE_REST)
                    if mind.chance.random() < mind.tactics.dodge:
                        sidestep(mind, *course)
                    break
        if mind.target and mind.fear(mind.target) and mind.rested(_dash_clear):
            _dash_clear(mind, mind.where(mind.target), mind.fear(mind.target) * mind.tactics.dodge)
        yield


def _dash_clear(mind: Mind, enemy: Point, eagerness: float) -> None:
    if mind.distance(enemy) < ARMS_LENGTH and mind.chance.random() < eagerness:
        away = 1 if mind.x > enemy[0] else -1
        side = away if mind.has_line((mind.x + away * ARMS_LENGTH, mind.y)) else -away
        _nudge(mind, side, dash=True)
        mind.rest(_dash_clear, 0.4)


def sidestep(mind: Mind, dx: float, dy: float) -> bool:
    """Moves out of a line of fire that runs along (dx, dy), if it is safe to."""
    motion = mind.me.motion
    goal = mind.intent.goal
    onward = 1 if (motion.vx or (goal[0] - mind.x if goal else dx)) > 0 else -1
    if abs(dx) > abs(dy):
        return motion.vy < 5 and _nudge(mind, onward, jump=True)
    side = onward if mind.intent.hurry or abs(motion.vx) < 4 else -onward
    return _nudge(mind, side, dash=True) or _nudge(mind, side)


def _nudge(mind: Mind, move: int, jump: bool = False, dash: bool = False) -> bool:
    motion = mind.me.motion
    forbid = mind.spec.moves.forbid
    if (dash and "dash" in forbid) or (jump and ("jump" if motion.on_ground else "air_jump") in forbid):
        return False
    return mind.nav.nudge(motion, move, jump, dash, DODGE_TICKS)


def _incoming_shot(mind: Mind) -> Point | None:
    motion = mind.me.motion
    age = (mind.now - mind.seen.tick) * TICK
    for shot in mind.seen.projectiles:
        gun = mind.guns.get(shot.weapon)
        if gun is None:
            continue
        fall = gun.gravity * age
        x, y = shot.x + shot.vx * age - mind.x, shot.y + (shot.vy - fall / 2) * age - mind.y
        vx, vy = shot.vx - motion.vx, shot.vy - fall - motion.vy
        nearest_in = -(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9)
        if 0.05 < nearest_in < WARNING:
            miss = hypot(x + vx * nearest_in, y + (vy - gun.gravity * nearest_in / 2) * nearest_in)
            if miss < 3 * BODY_HALF + gun.blast / 2:
                return shot.vx, shot.vy - fall
    return None


def _pointed_gun(mind: Mind) -> Point | None:
    """A bullet arrives before anyone could react to it, so the warning has to come from the aim."""
    target = mind.target
    if target is None or mind.intent.hurry or mind.seen.tick - target.fired_at > ticks(1):
        return None
    enemy = target.seen.motion
    dx, dy = mind.senses.centre[0] - enemy.x, mind.senses.centre[1] - enemy.y
    if abs(remainder(atan2(dy, dx) - aim_radians(target.seen.command.aim), tau)) > IN_THE_SIGHTS:
        return None
    return (dx, dy) if mind.has_line(enemy[:2]) else None


@action
def hook_enemy(mind: Mind) -> Steps:
    """Now and then catches its target with the hook: to reel it into range, stop a flag carrier, or spoil a jump."""
    while True:
        if mind.target and mind.tactics.hook_enemies and mind.rested(hook_enemy) and _worth_hooking(mind):
            thrown = mind.now
            mind.rest(hook_enemy, 1.5)
            while mind.target and mind.now - thrown < (
                HOLD_TICKS if mind.me.motion.hook == HOOK_ON_FIGHTER else THROW_TICKS
            ):
                mind.intent.grab = True
                yield
        yield


def _worth_hooking(mind: Mind) -> bool:
    assert mind.target
    tuning = mind.rules.tuning
    enemy = mind.target.seen
    if "hook" in mind.spec.moves.forbid or not tuning.hook_hold_time or mind.team_play.role == "carry":
        return False
    if mind.chance.random() >= mind.tactics.hook_enemies * mind.spec.senses.turn * 5:
        return False
    place = mind.where(mind.target)
    gap = mind.distance(place)
    gun = mind.guns.get(mind.me.weapon)
    if not 3 < gap < tuning.hook_length * 0.8 or mind.survey.floor_under(mind.x, mind.y) is None:
        return False
    stops_them = enemy.player == mind.team_play.thief or mind.survey.floor_under(*place) is None
    reels_in = gun is not None and not gun.danger and gap > 0.6 * fighting_range(mind) and not mind.fear(mind.target)
    return (stops_them or reels_in) and mind.has_line(place)
