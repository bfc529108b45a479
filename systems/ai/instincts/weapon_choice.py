"""Which weapon to hold."""

from math import inf

from components.units import ticks
from systems.ai.mind import Mind

SECOND_LOOKS = 8  # times a second that the keenest bot thinks about its weapon
SWITCH_TICKS = 10  # a weapon is chosen for where the target will be after so long
LONGEST_HOLDING_BACK = 1.5  # seconds without daring to fire a blast, after which it takes another weapon
KEEPS_BORROWED = ticks(0.8)  # so that a burst's last clicks do not fall on the weapon that it goes back to
LOYALTY = 1.25  # how much better another weapon must be
BETTER_PAID = 4  # its liking for the weapon whose kills the rules reward most
LEAST_HEALTH = 6  # the target is taken to have at least its full health divided by this
REACH_WORTH = 1e-4  # for each tile, so that the longest reach wins when nothing is any good
BARELY = 1e-6  # a liking that loses to every other, and still beats having no weapon


def liking(mind: Mind, weapon: str) -> float:
    return mind.tactics.weapons.get(weapon, 1.0) * (BETTER_PAID if weapon == mind.stakes.weapon else 1)


class WeaponChooser:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._chance_of_a_look = mind.tactics.weapon_sense * mind.spec.senses.turn * SECOND_LOOKS  # in a turn
        self._wanted = ""
        self._borrowed_until = 0

    def choose(self, held_back: float) -> str:
        """The weapon to change to, or "". `held_back` is the seconds for which it has not dared to fire."""
        mind = self.mind
        if mind.now < self._borrowed_until and not mind.target:
            return ""
        held = mind.me.weapon
        ammo = mind.me.ammo
        if self._wanted == held or not ammo.get(self._wanted):
            self._wanted = ""
        avoid_blasts = held_back > LONGEST_HOLDING_BACK and held in mind.guns and bool(mind.guns[held].blast)
        is_no_use = not ammo.get(held) or bool(mind.guns[held].spec.leaves and not mind.guns[held].does_harm)
        if is_no_use or avoid_blasts or mind.chance.random() < self._chance_of_a_look:
            best = self._best(avoid_blasts)
            self._wanted = "" if best == held else best
        return self._wanted

    def borrow(self, weapon: str) -> str:
        """In place of `choose`, for a weapon that it needs for a moment. It changes back afterwards."""
        held = self.mind.me.weapon
        self._borrowed_until = self.mind.now + KEEPS_BORROWED
        if weapon == held:
            return ""
        self._wanted = self._wanted or held
        return weapon

    def _best(self, avoid_blasts: bool) -> str:
        mind = self.mind
        distance = mind.tactics.range
        health_left = inf
        if mind.target:
            distance = mind.distance(mind.foresight.place_at(mind.target, mind.now + SWITCH_TICKS))
            full_health = mind.full_health_of(mind.target.seen.player)
            health_left = max(full_health - mind.target.harm, full_health / LEAST_HEALTH)
        best = ""
        most = 0.0
        for name, shots in mind.me.ammo.items():
            if shots and name in mind.guns:
                worth = self._worth(name, distance, health_left, avoid_blasts)
                if worth > most:
                    best = name
                    most = worth
        return best

    def _worth(self, name: str, distance: float, health_left: float, avoid_blasts: bool) -> float:
        mind = self.mind
        gun = mind.guns[name]
        worth = 0.0
        if gun.repays_its_ammo(distance, mind.tactics.trigger):
            # Damage past the target's last point of health is wasted.
            worth = gun.worth(distance) * min(1.0, health_left / gun.good_hit)
        worth += gun.reach * REACH_WORTH
        worth *= BARELY if avoid_blasts and gun.blast else liking(mind, name) + BARELY
        if name == mind.me.weapon:
            worth *= LOYALTY
        return worth
