"""Which of its prospects a bot goes after: the one that pays most for the time that it takes."""

from collections.abc import Iterator
from math import dist, inf

from components.layout import Area
from components.occurrence import NOBODY
from components.units import TICK
from systems.ai.instincts.blast_jumping import launch_site
from systems.ai.instincts.breaking import seconds_to_wear_down
from systems.ai.instincts.goal_log import too_hurt_below
from systems.ai.instincts.harm import outweighs_harm
from systems.ai.instincts.pickups import nearest_health
from systems.ai.mind import Mind
from systems.ai.tactics.areas import grown, highest_ground, is_roomy, spots_in
from systems.ai.tactics.stakes import Goal
from systems.prospects.deeds import Deed
from systems.prospects.outlook import Prospect
from systems.prospects.reasons import reason_for
from systems.prospects.worths import A_FIGHT, Worths

# In seconds.
SETTING_OUT = 1.5
A_STAY = 12.0
BREAKING = 4.0  # at least
LONGEST_BREAKING = 16.0
A_LONG_TOUCH = 5.0
A_SEARCH = 6.0  # for a thing or an enemy whose place it does not know, besides the way there
A_WATCH = 20.0  # between two threats to what it guards
HEALTH_AT_HAND = 4.0  # twice that on a last life
A_SIEGE = 4.0  # the same, with an enemy at hand

PACE = 0.6  # share of its running speed at which it nears a place as the crow flies
ROUTES_TRIED = 4  # for the most promising goals; the rest are judged by distance alone
COMMITMENT = 1.35  # how much better another goal must be
EACH_NEARER_FRIEND = 0.45  # what is left of a goal's appeal
ON_THE_WAY = 0.5  # share of a fight's worth that it has anyway, by shooting as it goes
SHARED_OUT = ("stay", "touch", "meet", "seek", "guard")
FLAG_ERRANDS = ("carry", "chase", "return")

# In tiles.
ALARM = 22.0  # from a hunter
AT_HAND = 20.0
WELL_INSIDE = 3.0  # a shelter; twice that once it has had to run for it


class GoalChooser:
    """No goal leaves the bot to the rest of its brain: to fight whom it sees, play for flags or take an order."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind

    def choose(self, prospects: list[Prospect], worths: Worths) -> None:
        mind = self.mind
        stakes = mind.stakes
        goal = self._way_to_safety(prospects)
        if goal and not mind.rested(goal.key):
            goal = None
        if not (mind.team_play.order or self._has_a_flag_errand()):
            best = self._best([*prospects, *self._places_for_manners(worths)], worths, only_for_gain=goal is not None)
            goal = best or goal
        if stakes.caution and (goal is None or goal.prospect.aim == "kill"):
            goal = self._recovery(worths) or goal
        if goal and stakes.goal and goal.key == stakes.goal.key and goal.prospect.worth == stakes.goal.prospect.worth:
            stakes.goal = goal._replace(why=stakes.goal.why)
        else:
            stakes.goal = goal and goal._replace(why=reason_for(worths, goal.prospect))

    def _recovery(self, worths: Worths) -> Goal | None:
        """Where a death is dear it heals sooner, and goes further for it, than its brain would."""
        mind = self.mind
        trip = nearest_health(mind) if mind.health < too_hurt_below(mind) else None
        if trip is None or trip.seconds > HEALTH_AT_HAND * (1 + mind.stakes.caution) or not mind.tactics.greed:
            return None
        goal = Goal(Prospect("recover", worths.death, mind.position, Deed("die")), mind.position, 0.0)
        return goal if mind.rested(goal.key) else None

    def _has_a_flag_errand(self) -> bool:
        return self.mind.stakes.plays_for_captures and self.mind.team_play.role in FLAG_ERRANDS

    def _way_to_safety(self, prospects: list[Prospect]) -> Goal | None:
        """It also notes the shelter, which from then on bounds where it will go."""
        mind = self.mind
        stakes = mind.stakes
        shelters = [prospect for prospect in prospects if prospect.shelters]
        stakes.shelter = None
        if shelters:
            nearest = min(shelters, key=lambda prospect: mind.distance(prospect.place))
            assert nearest.soon
            goal = self._goal_for(nearest)
            stakes.shelter = nearest.soon
            was_running = stakes.goal is not None and stakes.goal.key == goal.key
            inner = grown(nearest.soon, -WELL_INSIDE * (2 if was_running else 1))
            if not (is_roomy(nearest.soon) and inner.holds(*mind.position)):
                return goal
        for prospect in prospects:
            if prospect.aim == "avoid" and prospect.area and prospect.area.holds(*mind.position):
                return Goal(prospect, prospect.place, 0.0)
        return None

    def _places_for_manners(self, worths: Worths) -> Iterator[Prospect]:
        for deed, worth in worths.manners.items():
            if worth < 0:
                continue
            if deed.kind == "climb":
                top = highest_ground(self.mind.survey)
                yield Prospect("stay", worth, top.position, deed, top, top, top)
            elif deed.kind == "run":
                yield Prospect("seek", worth * A_SEARCH, self.mind.position, deed)

    def _best(self, prospects: list[Prospect], worths: Worths, only_for_gain: bool) -> Goal | None:
        """With `only_for_gain`, none that is not worth being harmed for."""
        mind = self.mind
        stakes = mind.stakes
        goals = [self._goal_for(prospect) for prospect in prospects if self._is_open(prospect)]
        if stakes.shelter or stakes.hazards:
            harms = [prospect for prospect in prospects if prospect.shelters or prospect.aim == "avoid"]
            goals = [goal._replace(is_worth_harm=outweighs_harm(mind, goal, harms)) for goal in goals]
            goals = [goal for goal in goals if goal.is_worth_harm or not (only_for_gain or self._is_barred(goal))]
        ranked = [(self._appeal(goal, worths), goal) for goal in goals if mind.rested(goal.key)]
        ranked.sort(key=lambda pair: pair[0], reverse=True)
        routed = [self._with_route(goal) for _, goal in ranked[:ROUTES_TRIED]]
        mind.stakes.is_stranded = bool(routed) and self._is_only_for_a_new_life(routed[0])
        appeals = [self._appeal(goal, worths) for goal in routed]
        if max(appeals, default=0) <= 0:
            return None if only_for_gain else self._lying_low(worths)
        best = routed[appeals.index(max(appeals))]
        return None if self._is_for_the_brain(best.prospect) else best

    def _is_open(self, prospect: Prospect) -> bool:
        mind = self.mind
        if prospect.aim == "avoid" or prospect.shelters:
            return False
        if prospect.aim in ("kill", "smash") and not mind.me.weapon:
            return False
        if prospect.aim == "stay" and prospect.soon and is_roomy(prospect.soon):
            return self._is_outside_of_roomy(prospect.soon)
        return True

    def _is_barred(self, goal: Goal) -> bool:
        return goal.prospect.aim != "flee" and not self.mind.stakes.is_safe(goal.prospect.place)

    def _is_outside_of_roomy(self, area: Area) -> bool:
        """Inside one that pays, it keeps to it as to a shelter."""
        mind = self.mind
        is_inside = grown(area, -WELL_INSIDE).holds(*mind.position)
        if is_inside:
            mind.stakes.shelter = mind.stakes.shelter or area
        return not is_inside

    def _is_for_the_brain(self, prospect: Prospect) -> bool:
        """A fight with one whom it has seen, or a flag to capture."""
        mind = self.mind
        if prospect.aim == "kill":
            contact = mind.memory.contacts.get(prospect.fighter)
            return contact is not None and (contact.in_view or contact.seen.motion.position == prospect.place)
        is_a_flag = prospect.thing is not None and mind.memory.things.kinds[prospect.deed.name].components.flag
        return bool(is_a_flag) and mind.stakes.plays_for_captures

    def _lying_low(self, worths: Worths) -> Goal | None:
        """One who would flee from every enemy does not go looking for them."""
        mind = self.mind
        if not worths.is_hunted or mind.line.extra:
            return None
        return Goal(Prospect("flee", worths.death, mind.position, Deed("die")), mind.position, 0.0)

    def _goal_for(self, prospect: Prospect) -> Goal:
        mind = self.mind
        place = prospect.place
        if prospect.core:
            place = spots_in(mind.survey, prospect.core)[0]
            if prospect.core.holds(*mind.position):
                return Goal(prospect, place, 0.0)
        return Goal(prospect, place, mind.distance(place) / (PACE * mind.rules.tuning.run_speed))

    def _with_route(self, goal: Goal) -> Goal:
        """A route to someone who moves would be worked out anew each time, and is not worth it."""
        if goal.prospect.fighter != NOBODY or not goal.seconds:
            return goal
        seconds = self.mind.seconds_to(goal.place)
        if seconds == inf and goal.prospect.aim in ("enter", "touch") and (site := launch_site(self.mind, goal.place)):
            return goal._replace(seconds=self.mind.seconds_to(site) + SETTING_OUT, needs_a_blast=True)
        if seconds == inf and goal.prospect.thing is not None:  # it may be falling, or be shot from below
            x, y = goal.place
            floor = self.mind.survey.floor_under(x, y)
            seconds = inf if floor is None else self.mind.seconds_to((x, floor))
        return goal._replace(seconds=seconds)

    def _is_only_for_a_new_life(self, goal: Goal) -> bool:
        mind = self.mind
        if goal.seconds < inf or not goal.prospect.area:
            return False
        spawns = (spawn.position for spawn in mind.spawns[mind.me.team])
        return any(mind.graph.seconds_between(spawn, goal.place, mind.nav.moves.forbid) < inf for spawn in spawns)

    def _appeal(self, goal: Goal, worths: Worths) -> float:
        mind = self.mind
        prospect = goal.prospect
        appeal = self._worth_a_second(goal)
        if prospect.aim != "kill":
            appeal *= mind.tactics.objective**2
        if prospect.aim in SHARED_OUT and goal.seconds:
            needed = self._intruders(goal) if prospect.aim == "guard" else 0
            appeal *= EACH_NEARER_FRIEND ** max(self._friends_nearer(goal, worths) - needed, 0)
        if mind.stakes.goal and mind.stakes.goal.key == goal.key:
            appeal *= COMMITMENT
        return appeal

    def _worth_a_second(self, goal: Goal) -> float:
        mind = self.mind
        prospect = goal.prospect
        worth = prospect.worth
        travel = goal.seconds
        match prospect.aim:
            case "stay" | "accompany":
                moves_on = prospect.until and prospect.area == prospect.core
                stay = min((prospect.until - mind.now) * TICK - travel, A_STAY) if moves_on else A_STAY
                return worth * stay / (stay + travel) if stay > 0 else 0.0
            case "kill":
                contact = mind.memory.contacts.get(prospect.fighter)
                finding = 0 if contact and contact.in_view else A_SEARCH
                return worth * (1 - ON_THE_WAY) / (A_FIGHT + travel + finding)
            case "smash":
                return worth / (travel + self._seconds_to_break(prospect))
            case "seek":
                breaking = self._seconds_to_break(prospect) - BREAKING if prospect.deed.kind == "smash" else 0
                return worth / (travel + A_SEARCH + breaking)
            case "touch" if prospect.repeats:
                return worth * A_LONG_TOUCH / (travel + A_LONG_TOUCH)
            case "guard":
                return self._worth_of_guarding(goal)
            case "flee":
                return worth * max(1 - mind.distance(prospect.place) / ALARM, 0) / SETTING_OUT
        return worth / (travel + SETTING_OUT)

    def _seconds_to_break(self, prospect: Prospect) -> float:
        mind = self.mind
        things = mind.memory.things
        points = things.kinds[prospect.deed.name].components.health.points
        if prospect.thing is not None:
            points = things.points.get(prospect.thing, points)
        return min(max(seconds_to_wear_down(mind, points), BREAKING), LONGEST_BREAKING)

    def _worth_of_guarding(self, goal: Goal) -> float:
        """It keeps watch only if that is its liking or there are others to attack, but always meets a siege."""
        mind = self.mind
        if self._intruders(goal):
            return goal.prospect.worth / (goal.seconds + A_SIEGE + A_FIGHT)
        if mind.tactics.role == "attack" or not mind.seen.friends:
            return 0.0
        eagerness = 2 if mind.tactics.role == "defend" else 1
        return eagerness * goal.prospect.worth / (goal.seconds + A_WATCH)

    def _intruders(self, goal: Goal) -> int:
        contacts = self.mind.memory.contacts.values()
        return sum(each.matters and dist(each.seen.motion.position, goal.place) < AT_HAND for each in contacts)

    def _friends_nearer(self, goal: Goal, worths: Worths) -> int:
        mind = self.mind
        gap = mind.distance(goal.place)
        return sum(
            friend.player != goal.prospect.fighter and worths.board.can_act(friend.player)
            for friend in mind.seen.friends
            if dist(friend.motion.position, goal.place) < gap and friend.player in worths.board.lines
        )
