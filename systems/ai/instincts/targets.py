"""Whom to fight."""

from components.observation import Contact
from components.units import ticks
from systems.ai.mind import Mind

# Every consideration is counted as so many tiles nearer or further.
SAME_TARGET = -3
NO_LINE = 14
PROTECTED = 20
CARRIER = -14
BEST_KILL = -22  # of those that it knows of, by the mode's rules
IN_ITS_ZONE = -8
NEARLY_DEAD = -20
HARD_TO_HIT = 15  # one who is always on the hook
FULL_GRUDGE = -30
WEAKEST_FIRST = -300

ATTENTION = ticks(0.3)  # the most for which it keeps a target without looking at the others


def choose_target(mind: Mind) -> Contact | None:
    if mind.seen.tick < mind.born_at:  # its eyes are still on the place where it died
        return None
    target = mind.target
    contacts = mind.memory.contacts
    if target and target.in_view and target.matters and mind.now < mind.retarget_at and target.seen.player in contacts:
        return contacts[target.seen.player]
    mind.retarget_at = mind.now + min(ATTENTION, ticks(mind.spec.senses.reaction))
    if not mind.seen.enemies:
        return None
    known = [contacts[enemy.player] for enemy in mind.seen.enemies if enemy.player in contacts]
    if mind.stakes.kill_worths:
        known = [each for each in known if not mind.stakes.spares(each.seen.player)]
    in_view = [each for each in known if mind.can_hurt(each)] or [each for each in known if each.matters]
    if len(in_view) > 1:
        return _best_of(mind, in_view)
    return in_view[0] if in_view else None


def _best_of(mind: Mind, contacts: list[Contact]) -> Contact:
    ranked = sorted((_remoteness(mind, contact), contact.seen.player, contact) for contact in contacts)
    least, _, first = ranked[0]
    if mind.tactics.target == "likeliest":
        for remoteness, _, contact in ranked:
            if remoteness <= least + NO_LINE and mind.has_line(contact.seen.motion.position):
                return contact
    return first


def _remoteness(mind: Mind, contact: Contact) -> float:
    """How far away an enemy is, in tiles, once all is considered."""
    tactics = mind.tactics
    enemy = contact.seen
    grudge = mind.memory.grudges.get(enemy.player, 0)
    tiles = mind.distance(enemy.motion.position) + FULL_GRUDGE * tactics.grudge * grudge
    if tactics.target == "nearest":
        return tiles
    weakness = contact.harm / mind.full_health_of(enemy.player)
    tiles += weakness * (WEAKEST_FIRST if tactics.target == "weakest" else NEARLY_DEAD)
    tiles += HARD_TO_HIT * mind.memory.agility.get(enemy.player, 0)
    for_loyalty = SAME_TARGET if contact is mind.target else 0
    for_protection = PROTECTED if enemy.protected else 0
    tiles += for_loyalty + for_protection
    if enemy.player == mind.team_play.thief:
        tiles += CARRIER
    if mind.stakes.kill_worths:
        tiles += BEST_KILL * mind.stakes.kill_worths.get(enemy.player, 0)
        goal = mind.stakes.goal
        if goal and goal.prospect.core and goal.prospect.core.holds(*enemy.motion.position):
            tiles += IN_ITS_ZONE
    return tiles
