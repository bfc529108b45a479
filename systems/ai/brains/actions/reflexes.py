"""Actions that run beside others: they use the gun, the hook or a moment of the legs, and never end."""

from itertools import product
from math import atan2, hypot, inf, remainder, tau

from components.body import HOOK_ON_FIGHTER
from components.command import aim_radians
from components.units import BODY_HALF, TICK, Point, ticks
from systems.ai.brains.conduct import Conduct
from systems.ai.brains.library import Steps, action
from systems.ai.instincts.homing_shots import seconds_until_caught
from systems.ai.instincts.positioning import fighting_range
from systems.ai.mind import Mind

WARNING = 0.4  # seconds ahead that a shot is watched
TOO_LATE = 0.05  # seconds ahead
LAST_MOMENT = 0.4  # seconds ahead, within which a homing shot is dodged
LATELY_FIRED = ticks(1)
IN_THE_SIGHTS = 0.2  # radians
ARMS_LENGTH = 6  # tiles
DODGE_TICKS = 8
DODGE_REST = 0.9  # seconds
DASH_REST = 0.4  # seconds
RISING = 5  # tiles a second, past which a jump would add little
RUNNING = 4  # tiles a second, past which turning back is the better dodge

THROW_TICKS = ticks(0.25)
HOLD_TICKS = ticks(0.9)
HOOK_REST = 1.5  # seconds
EAGER_REST = 0.5  # seconds, where only a hooked enemy is worth killing
HOOK_THOUGHTS = 5  # times a second that the keenest bot thinks of it
MELEE_KEENNESS = 5  # times as keen, with a weapon that is swung
SHORTEST_THROW = 3  # tiles
LONGEST_THROW = 0.8  # share of the hook's length
WORTH_REELING = 0.6  # share of its fighting range


@action
@Conduct(fires=True, ends="never")
def shoot(mind: Mind) -> Steps:
    """Aims at its target, and fires whenever the shot is clear and worth taking."""
    while True:
        mind.intent.shoot = True
        yield


@action
@Conduct(ends="never")
def dodge(mind: Mind) -> Steps:
    """Jumps or dashes out of the way of shots that it sees coming, and of a gun that points at it."""
    while True:
        if (mind.target or mind.seen.projectiles) and mind.tactics.dodge:
            _dodge_first_threat(mind)
            _shake_off_homing_shot(mind)
        fear = mind.fear(mind.target) if mind.target else 0.0
        if mind.target and fear and mind.rested(_dash_clear):
            _dash_clear(mind, mind.where(mind.target), fear * mind.tactics.dodge)
        yield


def _dodge_first_threat(mind: Mind) -> None:
    """Each kind of threat gives its line of fire, and has a rest of its own."""
    for threat in (_incoming_shot, _pointed_gun):
        line_of_fire = threat(mind) if mind.rested(threat) else None
        if line_of_fire:
            mind.rest(threat, DODGE_REST)
            if mind.chance.random() < mind.tactics.dodge:
                sidestep(mind, *line_of_fire)
            return


def _shake_off_homing_shot(mind: Mind) -> None:
    """It waits until the shot is too near to turn, and then tries moves until it pictures one that it would miss."""
    if not mind.seen.projectiles or not mind.rested(_shake_off_homing_shot):
        return
    if not TOO_LATE < seconds_until_caught(mind) < LAST_MOMENT:
        return
    mind.rest(_shake_off_homing_shot, DASH_REST)
    if mind.chance.random() < mind.tactics.dodge:
        onward = 1 if mind.me.motion.vx >= 0 else -1
        for jump, move in product((True, False), (onward, -onward)):
            if _nudge(mind, move, jump, dash=not jump) and seconds_until_caught(mind) == inf:
                return
        for move in (-onward, onward):
            if _nudge(mind, move) and seconds_until_caught(mind) == inf:
                return


def _dash_clear(mind: Mind, enemy: Point, eagerness: float) -> None:
    if mind.distance(enemy) < ARMS_LENGTH and mind.chance.random() < eagerness:
        enemy_x, _ = enemy
        away = 1 if mind.x > enemy_x else -1
        side = away if mind.has_line((mind.x + away * ARMS_LENGTH, mind.y)) else -away
        _nudge(mind, side, dash=True)
        mind.rest(_dash_clear, DASH_REST)


def lunge(mind: Mind, enemy: Point) -> None:
    """Dashes at an enemy who is level with it, and just beyond the reach of its swing."""
    enemy_x, enemy_y = enemy
    reach = mind.guns[mind.me.weapon].reach
    is_a_dash_away = reach < abs(enemy_x - mind.x) < reach + ARMS_LENGTH and abs(enemy_y - mind.y) < reach
    if is_a_dash_away and mind.rested(lunge) and mind.has_line(enemy):
        mind.rest(lunge, DASH_REST)
        if mind.chance.random() < mind.tactics.footwork:
            _nudge(mind, 1 if enemy_x > mind.x else -1, dash=True)


def sidestep(mind: Mind, dx: float, dy: float) -> bool:
    """Moves out of a line of fire that runs along (dx, dy), if it is safe to."""
    motion = mind.me.motion
    if motion.vx:
        heading = motion.vx
    elif mind.intent.goal:
        goal_x, _ = mind.intent.goal
        heading = goal_x - mind.x
    else:
        heading = dx
    onward = 1 if heading > 0 else -1
    if abs(dx) > abs(dy):
        return motion.vy < RISING and _nudge(mind, onward, jump=True)
    side = onward if mind.intent.hurry or abs(motion.vx) < RUNNING else -onward
    return _nudge(mind, side, dash=True) or _nudge(mind, side)


def _nudge(mind: Mind, move: int, jump: bool = False, dash: bool = False) -> bool:
    motion = mind.me.motion
    forbid = mind.spec.moves.forbid
    kind_of_jump = "jump" if motion.on_ground else "air_jump"
    if (dash and "dash" in forbid) or (jump and kind_of_jump in forbid):
        return False
    return mind.nav.nudge(motion, move, jump, dash, DODGE_TICKS)


def _incoming_shot(mind: Mind) -> Point | None:
    motion = mind.me.motion
    age = (mind.now - mind.seen.tick) * TICK
    for shot in mind.seen.projectiles:
        gun = mind.guns.get(shot.weapon)
        if gun is None or gun.homes or gun.is_slow:
            continue
        fall = gun.gravity * age
        # The shot by now, as seen from its own moving body.
        x = shot.x + shot.vx * age - mind.x
        y = shot.y + (shot.vy - fall / 2) * age - mind.y
        vx = shot.vx - motion.vx
        vy = shot.vy - fall - motion.vy
        nearest_in = -(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9)
        if TOO_LATE < nearest_in < WARNING:
            miss = hypot(x + vx * nearest_in, y + (vy - gun.gravity * nearest_in / 2) * nearest_in)
            if miss < 3 * BODY_HALF + gun.blast / 2:
                return shot.vx, shot.vy - fall
    return None


def _pointed_gun(mind: Mind) -> Point | None:
    """A bullet arrives before anyone could react to it, so the warning has to come from the aim."""
    target = mind.target
    if target is None or mind.intent.hurry or mind.seen.tick - target.fired_at > LATELY_FIRED:
        return None
    enemy = target.seen.motion
    x, y = mind.senses.centre
    dx = x - enemy.x
    dy = y - enemy.y
    off_aim = remainder(atan2(dy, dx) - aim_radians(target.seen.command.aim), tau)
    if abs(off_aim) > IN_THE_SIGHTS:
        return None
    return (dx, dy) if mind.has_line(enemy.position) else None


@action
@Conduct(ends="never")
def hook_enemy(mind: Mind) -> Steps:
    """Now and then catches its target with the hook: to reel it into range, stop a flag carrier, or spoil a jump."""
    while True:
        mind.intent.may_grab = True
        if mind.target and mind.tactics.hook_enemies and mind.rested(hook_enemy) and _worth_hooking(mind):
            thrown = mind.now
            mind.rest(hook_enemy, EAGER_REST if mind.stakes.flourish == "hooked" else HOOK_REST)
            while mind.target and mind.now - thrown < _ticks_to_hold(mind):
                mind.intent.grab = True
                yield
        yield


def _ticks_to_hold(mind: Mind) -> int:
    return HOLD_TICKS if mind.me.motion.hook == HOOK_ON_FIGHTER else THROW_TICKS


def _worth_hooking(mind: Mind) -> bool:
    assert mind.target
    tuning = mind.rules.tuning
    enemy = mind.target.seen
    if "hook" in mind.spec.moves.forbid or not tuning.hook_hold_time or mind.team_play.role == "carry":
        return False
    goal = mind.stakes.goal
    wants_a_touch = goal is not None and goal.prospect.aim == "meet" and goal.prospect.fighter == enemy.player
    if goal and not wants_a_touch and goal.prospect.aim not in ("kill", "guard"):
        return False
    must_hook = mind.stakes.flourish == "hooked"
    is_keen = mind.holds_melee or wants_a_touch
    keenness = min(mind.tactics.hook_enemies * MELEE_KEENNESS, 1.0) if is_keen else mind.tactics.hook_enemies
    if not must_hook and mind.chance.random() >= keenness * mind.spec.senses.turn * HOOK_THOUGHTS:
        return False
    place = mind.where(mind.target)
    gap = mind.distance(place)
    gun = mind.guns.get(mind.me.weapon)
    over_a_pit = mind.survey.floor_under(mind.x, mind.y) is None
    if over_a_pit or not SHORTEST_THROW < gap < tuning.hook_length * LONGEST_THROW:
        return False
    stops_them = enemy.player == mind.team_play.thief or mind.survey.floor_under(*place) is None
    safe_up_close = gun is not None and not gun.danger_radius and not mind.fear(mind.target)
    reels_in = safe_up_close and gap > WORTH_REELING * fighting_range(mind)
    return (stops_them or reels_in or wants_a_touch or must_hook) and mind.has_line(place)
