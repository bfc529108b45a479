"""Leading, lobbing and the choice of weapon. It finds the perfect aim for what was seen; the hands then miss it."""

from math import atan2, hypot, inf
from typing import TYPE_CHECKING

from components.body import Motion
from components.gunnery import Gunnery
from components.observation import Contact
from components.units import TICK, Point
from systems.ai.tactics.armoury import Gun
from systems.ai.tactics.safety import Safety

if TYPE_CHECKING:
    from systems.ai.mind import Mind

USUAL_FLIGHT, DRIFT_SPAN = 6, 5  # ticks
LONGEST_GUESS, SPARE = 50, 12  # ticks
SPLASH = 0.7  # share of a blast's radius within which it is still worth having
SECOND_LOOKS = 8  # times a second that the keenest bot thinks about its weapon
HOOK_IN_A_GUNFIGHT = 0.6  # seconds charged for a throw
LONGEST_LOB = 1.6  # seconds
POOR_ODDS = 0.35  # below which the most sparing bot holds its fire
BALKED = 1.5  # seconds without daring to fire a blast, after which it takes another weapon
LOYALTY = 1.25  # how much better another weapon must be


def anticipate(mind: "Mind", contact: Contact, tick: float) -> Point:
    """Where an enemy will be at a tick if it carries on, as far as this bot allows for that."""
    ahead = round((tick - contact.tick) * mind.tactics.lead)
    if ahead <= 0:
        return contact.seen.motion.position
    if ahead > LONGEST_GUESS:
        ahead = LONGEST_GUESS
    if (course := contact.course) is None or ahead >= len(course):
        contact.course = course = mind.imagination.course(contact.seen, ahead + SPARE)
    return course.item(ahead, 0), course.item(ahead, 1)


def keep_course(mind: "Mind", contact: Contact) -> Point:
    """Tiles a tick that the aim should move by until the next turn."""
    x, y = anticipate(mind, contact, mind.now + USUAL_FLIGHT)
    next_x, next_y = anticipate(mind, contact, mind.now + USUAL_FLIGHT + DRIFT_SPAN)
    return (next_x - x) / DRIFT_SPAN, (next_y - y) / DRIFT_SPAN


def taste(mind: "Mind", weapon: str) -> float:
    return mind.tactics.weapons.get(weapon, 1.0)


class Gunner:
    """`plan` works out the shot once a turn, and `at` carries the aim along with the target in between."""

    def __init__(self, mind: "Mind") -> None:
        self.mind = mind
        self._safety = Safety(mind)
        self._gunnery = Gunnery()
        self._drift: Point | None = None  # tiles a tick
        self._wanted = ""
        self._here: Point = (0.0, 0.0)  # in this tick, where the mind has only the last turn's place

    def at(self, now: int, motion: Motion) -> Gunnery:
        self._here = motion.x, motion.y
        gunnery = self._gunnery
        if self._drift is None or gunnery.aim_at is None:
            return gunnery
        x, y = gunnery.aim_at
        dx, dy = self._drift
        age = now - self.mind.now
        return Gunnery((x + dx * age, y + dy * age), *gunnery[1:])

    def plan(self) -> None:
        mind = self.mind
        intent = mind.intent
        target = mind.target
        gun = mind.guns.get(mind.me.weapon)
        weapon = self._choose_weapon(target) if len(mind.me.ammo) > 1 else ""
        aim_at = None
        fire = False
        self._drift = None
        if target and (intent.shoot or intent.grab):
            if intent.shoot and gun and not intent.grab:
                aim_at, fire = self._shot(target, gun)
            else:
                aim_at = mind.foresee(mind, target, mind.now + 3)
                fire = bool(intent.shoot and gun and not gun.gravity and self._shot(target, gun)[1])
            self._drift = mind.foresee_drift(mind, target)
        if focus := mind.tactics.focus:
            # With a part to play for the team, speed matters more than winning each exchange.
            pressure = max(0.8 * fire, min(2 * mind.fear(target), 1.0)) if target and not mind.team_play.role else 0.0
            usual = mind.spec.moves.hook
            mind.nav.spare_hook(usual + focus * pressure * (HOOK_IN_A_GUNFIGHT - usual))
        if self._safety.is_heading_into_own_blast():
            mind.nav.stop()
        look_at = intent.look_at or self._worth_watching()
        spec = gun.spec if gun else None
        self._gunnery = Gunnery(aim_at, fire, spec, weapon, intent.grab, look_at, intent.hurry, self._may_click)

    def _may_click(self, aim: float) -> bool:
        """For the weapon in hand, and for one that it is changing to, which may be in hand by the click."""
        mind = self.mind
        guns = [mind.guns[name] for name in (mind.me.weapon, self._gunnery.weapon) if name in mind.guns]
        if not all(self._safety.allows(gun, self._here, aim) for gun in guns):
            return False
        if guns:
            self._safety.note_shot(guns[0], self._here, aim)
        return True

    def _worth_watching(self) -> Point | None:
        mind = self.mind
        if mind.target:
            return mind.target.seen.motion.position
        return mind.memory.noise if mind.now - mind.memory.noise_at < 60 else None

    def _choose_weapon(self, target: Contact | None) -> str:
        mind = self.mind
        held = mind.me.weapon
        ammo = mind.me.ammo
        if self._wanted == held or not ammo.get(self._wanted):
            self._wanted = ""
        balked = self._safety.held_back > BALKED and held in mind.guns and bool(mind.guns[held].blast)
        if (
            not ammo.get(held)
            or balked
            or mind.chance.random() < mind.tactics.weapon_sense * mind.spec.senses.turn * SECOND_LOOKS
        ):
            distance = mind.distance(mind.foresee(mind, target, mind.now + 10)) if target else mind.tactics.range
            # Damage past the target's last point of health is wasted.
            left = max(mind.rules.mode.health - target.harm, mind.rules.mode.health / 6) if target else inf
            best = ""
            most = 0.0
            for name, shots in ammo.items():
                if shots and name in mind.guns:
                    gun = mind.guns[name]
                    # When nothing is any good at this distance, the longest reach wins.
                    worth = gun.worth(distance) * min(1.0, left / gun.blow) * self._likely_enough(gun, distance)
                    worth += gun.reach * 1e-4
                    worth *= 1e-6 if balked and gun.blast else taste(mind, name) + 1e-6
                    if (worth := worth * (LOYALTY if name == held else 1)) > most:
                        best = name
                        most = worth
            self._wanted = "" if best == held else best
        return self._wanted

    def _shot(self, target: Contact, gun: Gun) -> tuple[Point, bool]:
        """Where to aim, and whether the shot is worth taking."""
        mind = self.mind
        seen = target.seen.motion
        flight = 0.0 if gun.instant else hypot(seen.x - mind.x, seen.y - mind.y) / gun.spec.speed
        x, y = mind.foresee(mind, target, mind.now + 1 + flight / TICK)
        if flight > 0.1:  # they will be at another distance by then
            x, y = mind.foresee(mind, target, mind.now + 1 + hypot(x - mind.x, y - mind.y) / gun.spec.speed / TICK)
        if gun.blast:
            x, y = self._backstop(x, y, gun.blast * SPLASH * mind.tactics.weapon_sense)
        distance = hypot(x - mind.x, y - mind.y)
        worthwhile = gun.danger <= distance <= gun.reach and self._can_spare_shot(target, gun, distance)
        aims = [(x, y + gun.gravity * seconds**2 / 2, seconds) for seconds in gun.flights(x - mind.x, y - mind.y)]
        if worthwhile:
            for lob, (aim_x, aim_y, seconds) in enumerate(aims):
                if lob and seconds > min(LONGEST_LOB, gun.spec.lifetime):
                    break
                aim = atan2(aim_y - mind.y, aim_x - mind.x)
                if self._path_is_clear(x, y, aim_y - y) and self._safety.allows(gun, (mind.x, mind.y), aim):
                    return (aim_x, aim_y), True
        return (aims[0][:2] if aims else (x, y)), False

    def _backstop(self, x: float, y: float, within: float) -> Point:
        """A floor or ceiling beside the target, where a blast will catch it even if it swerves; else the target."""
        mind = self.mind
        for side in (-1, 1):
            wall = mind.physics.cast(x, y, 0, side, within)
            if wall and side * (y + side * wall.distance - mind.y) > 1.5:
                return x, y + side * (wall.distance - 0.1)
        return x, y

    def _can_spare_shot(self, target: Contact, gun: Gun, distance: float) -> bool:
        return self._likely_enough(gun, distance) and not (gun.spec.ammo and target.seen.protected)

    def _likely_enough(self, gun: Gun, distance: float) -> bool:
        return not gun.spec.ammo or gun.odds(distance) >= POOR_ODDS * (1 - self.mind.tactics.trigger)

    def _path_is_clear(self, x: float, y: float, drop: float) -> bool:
        mind = self.mind
        if abs(drop) < 1:
            return mind.has_line((x, y))
        # A parabola bulges above its chord by a quarter of the drop, and by 2/9 of it at the thirds.
        dx = (x - mind.x) / 3
        dy = (y - mind.y) / 3
        bulge = drop * 2 / 9
        first = (mind.x + dx, mind.y + dy + bulge)
        second = (x - dx, y - dy + bulge)
        clear = mind.physics.clear_line
        return mind.has_line(first) and clear(*first, *second) and clear(*second, x, y)
