"""Whom to fight."""

from components.observation import Contact
from components.units import ticks
from systems.ai.mind import Mind

# Every consideration is counted as so many tiles nearer or further.
SAME_TARGET = -3
NO_LINE = 14
PROTECTED = 20
CARRIER = -14
NEARLY_DEAD = -10
FULL_GRUDGE = -30
WEAKEST_FIRST = 300
ATTENTION = ticks(0.3)  # the most for which it keeps a target without looking at the others


def choose_target(mind: Mind) -> Contact | None:
    if mind.seen.tick < mind.born_at:  # its eyes are still on the place where it died
        return None
    target = mind.target
    if target and target.in_view and mind.now < mind.retarget_at and target.seen.player in mind.memory.contacts:
        return mind.memory.contacts[target.seen.player]
    mind.retarget_at = mind.now + min(ATTENTION, ticks(mind.spec.senses.reaction))
    enemies = mind.seen.enemies
    contacts = mind.memory.contacts
    in_view = [contacts[enemy.player] for enemy in enemies if enemy.player in contacts]
    if len(in_view) < 2:
        return in_view[0] if in_view else None
    ranked = sorted((_remoteness(mind, contact), contact.seen.player, contact) for contact in in_view)
    if mind.tactics.target == "likeliest":
        for remoteness, _, contact in ranked:
            if remoteness > ranked[0][0] + NO_LINE:
                break
            if mind.has_line(contact.seen.motion.position):
                return contact
    return ranked[0][2]


def _remoteness(mind: Mind, contact: Contact) -> float:
    tactics = mind.tactics
    enemy = contact.seen
    tiles = mind.distance(enemy.motion.position) + FULL_GRUDGE * tactics.grudge * mind.memory.grudges.get(
        enemy.player, 0
    )
    if tactics.target == "nearest":
        return tiles
    weakness = contact.harm / mind.rules.mode.health
    tiles += weakness * (-WEAKEST_FIRST if tactics.target == "weakest" else NEARLY_DEAD)
    tiles += SAME_TARGET * (contact is mind.target) + PROTECTED * enemy.protected
    return tiles + CARRIER * (enemy.player == mind.team_play.thief)
