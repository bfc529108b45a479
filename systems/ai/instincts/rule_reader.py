"""Keeps a bot's stakes up to date, from what it knows and what the rules reward."""

from components.layout import Area
from components.occurrence import DASH_JUMP, NOBODY
from components.scoreboard import PlayerView
from components.units import TOUCH_RADIUS, ticks
from components.world.owner import Owner
from components.world.thing import Thing
from systems.ai.instincts.goal_choice import GoalChooser
from systems.ai.instincts.goal_log import too_hurt_below
from systems.ai.instincts.manners import keep_up_manners
from systems.ai.mind import Mind
from systems.ai.perception.hearsay import Hearsay
from systems.ai.tactics.areas import grown
from systems.prospects.appraiser import Appraiser
from systems.prospects.deeds import Deed
from systems.prospects.knowledge import Knowledge, KnownThing, free_things, marked_places
from systems.prospects.outlook import Lookout, Prospect
from systems.prospects.worths import NEGLIGIBLE

READ_EVERY = ticks(1.1)
READ_IDLY_EVERY = ticks(4)  # where all that it could find is a better enemy to fight
MADE_THINGS_LAST = ticks(120)  # as far as it remembers
SURELY_THERE = 0.75  # share of the time for which a rule leaves a thing
CHEAP_DEATH = 0.6  # in the mode's smallest award
DEAR_DEATH = 2.2
MOST_HAZARDS = 24
THING_WORK = 10  # in the steps of systems/workload.py
FIGHTER_WORK = 20
BERTH = 1.0  # tiles that it keeps from a hazard


class RuleReader:
    """Call `read` each turn before the brain thinks, and `watch` after."""

    def __init__(self, mind: Mind, appraiser: Appraiser) -> None:
        self.mind = mind
        self._lookout = Lookout(appraiser)
        self._chooser = GoalChooser(mind)
        self._kinds = appraiser.kinds.that_matter
        self._offers_only_fights = not self._kinds and appraiser.study.offers_only_fights
        self._has_marks = any(role and role.marked for role in appraiser.rules.mode.roles.values())
        self._owners: dict[int, int] = {}  # of things, as it last saw them
        self._read_at = -READ_EVERY
        self._read_as: object = None
        self._hearsay = Hearsay(appraiser.study.omens)
        if appraiser.study.omens:
            mind.watchers.append(self._hearsay.listen)
        for kind, seconds in appraiser.study.left.items():
            mind.memory.things.expect_to_last(kind, ticks(SURELY_THERE * seconds) or MADE_THINGS_LAST)
        for kind, _ in appraiser.study.made:
            mind.memory.things.expect_to_last(kind, MADE_THINGS_LAST)

    def read(self) -> None:
        mind = self.mind
        stakes = mind.stakes
        if not stakes.is_wanted or mind.player not in mind.seen.players:
            return
        line = mind.line
        seen = mind.seen
        lot = line.team, line.role, line.checkpoint, mind.effect
        read_as = seen.round.number, mind.me.life, lot, self._minds_sightings() and mind.target is None
        is_due = seen.glanced and mind.now >= self._read_at + (READ_IDLY_EVERY if self._is_idle() else READ_EVERY)
        if is_due or stakes.is_stale or self._hearsay.is_news or read_as != self._read_as:
            self._read_at = mind.now
            self._read_as = read_as
            stakes.is_stale = False
            self._hearsay.is_news = False
            self._think(self._knowledge(line))

    def watch(self) -> None:
        worths = self._lookout.worths
        if worths and worths.manners:
            keep_up_manners(self.mind, worths.manners)
        if self.mind.stakes.flourish == "airborne" and self.mind.target:
            keep_up_manners(self.mind, {Deed("fly"): 1.0})

    def _minds_sightings(self) -> bool:
        """Whether an enemy's coming into view, or leaving it, may change its goal."""
        stakes = self.mind.stakes
        return not self._offers_only_fights or self._has_marks or stakes.is_served_by_time or stakes.goal is not None

    def _is_idle(self) -> bool:
        mind = self.mind
        may_need_health = mind.stakes.caution and mind.health < too_hurt_below(mind)
        return self._offers_only_fights and not (mind.stakes.goal or may_need_health)

    def _think(self, known: Knowledge) -> None:
        mind = self.mind
        stakes = mind.stakes
        mind.effort.work += THING_WORK * len(known.things) + FIGHTER_WORK * len(known.players)
        prospects = self._lookout.look(known)
        worths = self._lookout.worths
        assert worths
        if not mind.line.extra:  # one that was sent for is there to be fought
            dearness = (worths.death - CHEAP_DEATH) / (DEAR_DEATH - CHEAP_DEATH)
            stakes.caution = mind.tactics.objective * min(max(dearness, 0), 1)
        stakes.is_served_by_time = worths.income > NEGLIGIBLE
        stakes.kill_worths = worths.kills
        stakes.weapon = worths.best_weapon
        stakes.flourish = worths.best_flourish
        stakes.leaps_pay |= worths.manners.get(Deed("feat", DASH_JUMP), 0) > 0
        stakes.hunters = {prospect.fighter: prospect.place for prospect in prospects if prospect.aim == "flee"}
        hazards = [_hazard_of(prospect) for prospect in prospects if prospect.aim == "avoid"][:MOST_HAZARDS]
        if hazards != stakes.hazards:
            stakes.hazards = hazards
            mind.nav.go_round(hazards)
        self._chooser.choose(prospects, worths)

    def _knowledge(self, line: PlayerView) -> Knowledge:
        mind = self.mind
        seen = mind.seen
        told = seen.told
        places = marked_places(told)
        for player, contact in mind.memory.contacts.items():
            if contact.in_view or not (contact.searched or player in places):
                places[player] = contact.seen.motion.position
        for friend in seen.friends:
            places[friend.player] = friend.motion.position
        places.pop(mind.player, None)
        players = seen.players | {mind.player: line}
        things = self._things() if self._kinds else []
        heard_of = self._hearsay.places
        for thing in things if heard_of else ():
            heard_of.pop(thing.kind, None)
        return Knowledge(
            seen.tick, mind.player, mind.me, players, seen.round, seen.score, told, things, places, heard_of
        )

    def _things(self) -> list[KnownThing]:
        """Those that everyone is told of, and those that it remembers."""
        mind = self.mind
        told = mind.seen.told
        memory = mind.memory.things
        self._owners |= {number: owner.player for number, owner in mind.seen.things.of(Owner).items()}
        self._owners = {number: owner for number, owner in self._owners.items() if number in memory.spots}
        announced = told.of(Thing)
        things = free_things(told, list(announced))
        for number, spot in memory.spots.items():
            if spot.kind in self._kinds and number not in announced and memory.back_at[number] <= mind.now:
                parts = memory.kinds[spot.kind].components
                if not parts.portable:
                    owner = self._owners.get(number, NOBODY)
                    things.append(KnownThing(number, spot.kind, spot.position, owner, memory.points.get(number)))
        return things


def _hazard_of(prospect: Prospect) -> Area:
    return grown(prospect.core or Area(*prospect.place, TOUCH_RADIUS, TOUCH_RADIUS), BERTH)
