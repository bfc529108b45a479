"""The mirror: two states over a tree. Like MirrorBot (Polceanu, 2013), it passes for human by playing one back."""

from components.observation import Contact
from systems.ai.brains.conditions.team import flag_duty
from systems.ai.brains.copying import Copying, near_a_drop
from systems.ai.brains.library import brain
from systems.ai.brains.tree import Tree
from systems.ai.mind import Mind

SHORT_REST = 1.0  # seconds before it copies anyone else
LEAST_HEALTH = 0.4  # share of full health that it needs to start


@brain("mirror")
class Mirror:
    """Copies an enemy's movements, late and reflected, and follows its `tree` the rest of the time."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.tree = Tree(mind)
        self.copying: Copying | None = None

    def think(self) -> None:
        if self.copying is None:
            self._look_for_a_subject()
        if self.copying:
            self.copying.watch()
            reason = "the rules give it a goal" if self.mind.stakes.goal else self.copying.reason_to_stop()
            if not reason:
                self._copy(self.copying)
                return
            self._break_off(self.copying, reason)
        self.tree.think()

    def reset(self) -> None:
        self.copying = None
        self.tree.reset()

    def _copy(self, copying: Copying) -> None:
        mind = self.mind
        mind.target = copying.subject
        mind.intent.keys = copying.keys
        mind.intent.hurry = True
        mind.intent.shoot = copying.spec.shoots or copying.fires
        name = mind.seen.players[copying.subject.seen.player].name
        mind.diary.note(mind.now, "mirroring", f"saw {name}")
        mind.diary.errand = "copying"

    def _break_off(self, copying: Copying, reason: str) -> None:
        mind = self.mind
        self.copying = None
        # The rest is uneven, so that two mirrors do not start on each other in step again.
        mind.rest((Mirror, copying.subject.seen.player), copying.spec.rest * mind.chance.uniform(0.5, 1.5))
        mind.rest(Mirror, SHORT_REST)
        if mind.diary.activity == "mirroring":
            mind.diary.note(mind.now, "broke off", reason)
            mind.nav.reset()

    def _look_for_a_subject(self) -> None:
        mind = self.mind
        if mind.target is None or not mind.rested(Mirror) or flag_duty(mind) or mind.health < LEAST_HEALTH:
            return
        if mind.stakes.goal or mind.stakes.shelter:
            return
        choices = [contact for contact in mind.memory.contacts.values() if self._can_copy(contact)]
        if choices and not near_a_drop(mind, move=0):
            self.copying = Copying(mind, min(choices, key=self._rank))
            self.tree.reset()

    def _can_copy(self, contact: Contact) -> bool:
        moving = contact.seen.command.move != 0
        return contact.in_view and moving and self.mind.rested((Mirror, contact.seen.player))

    def _rank(self, contact: Contact) -> tuple[bool, float, int]:
        """People first, if it prefers them, and then the nearest."""
        mind = self.mind
        player = contact.seen.player
        second_best = mind.spec.mirror.prefers_people and bool(mind.seen.players[player].bot)
        return second_best, mind.distance(contact.seen.motion.position), player
