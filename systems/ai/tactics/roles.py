"""Who does what for the team. Each bot works it out for itself, from the minimap and from team talk."""

from math import dist, inf

from components.layout import Layout
from components.observation import Observation
from components.occurrence import NOBODY
from components.snapshot import FighterView
from components.specs.tactics import Order, Role, TacticsSpec
from components.things import FlagView
from components.units import Point, Team, ticks

REVIEW_EVERY = ticks(1)
DEADLOCK = ticks(25)  # with both flags at home, after which a team of bots throws a defender forward
CLOSE = 24  # tiles within which a loose flag or a thief is everyone's business
FINAL_RUN = 14  # tiles from a flag within which nothing else matters

# People claim no role, so it forms an opinion, from 0 to 1, of whether each stays back.
HOME_GROUND = 0.3  # share of the way between the flags within which a person counts as staying back
FIRST_OPINION = 0.2
OPINION_RATE = 0.12  # how much each review moves it
DEFENDER_OPINION = 0.65  # above which a person counts as a defender


class TeamPlay:
    """A bot has a post, attack or defend, and a role, which is its post unless a flag is on the move."""

    def __init__(self, player: int, tactics: TacticsSpec, layout: Layout, callouts: dict[int, str]) -> None:
        """`callouts` is team talk, which all bots share: the role that each has claimed."""
        self.homes: dict[Team, Point] = {flag.team: flag.position for flag in layout.flags}
        self.order: Order = ""
        self.leader = NOBODY  # who gave the order
        self.post: Role = "attack"
        self.role: Role = ""
        self.own_flag: FlagView | None = None
        self.enemy_flag: FlagView | None = None
        self.thief: int | None = None  # the enemy who has its team's flag
        self.hideout: Point | None = None  # where it last saw the thief, or guessed them to be
        self.base_searched = False  # for this thief
        self._player = player
        self._liked_role = tactics.role
        self._callouts = callouts
        self._thief_seen = False
        self._stays_back: dict[int, float] = {}  # its opinion of each person on the team
        self._review_at = 0
        self._flag_moved_at = 0
        self.obey("", NOBODY)

    def obey(self, order: Order, by: int) -> None:
        self.order = order
        self.leader = by
        self._review_at = 0
        self._callouts[self._player] = order or self._liked_role
        self.role = order or self.role

    def review(self, me: FighterView, seen: Observation, now: int) -> None:
        """Call it each turn."""
        if self.order and seen.players and not _is_on(me.team, self.leader, seen):
            self.obey("", NOBODY)
        if not (me.team and seen.flags):
            self.own_flag = None
            self.enemy_flag = None
            self.thief = None
            self.role = self.order
            return
        own_flag, enemy_flag = seen.flags
        if own_flag.team != me.team:
            own_flag, enemy_flag = enemy_flag, own_flag
        self.own_flag = own_flag
        self.enemy_flag = enemy_flag
        self._follow_thief(own_flag.carrier, seen)
        both_home = own_flag.state == "home" and enemy_flag.state == "home"
        if not both_home or not self._flag_moved_at:
            self._flag_moved_at = now
        if now >= self._review_at:
            self._review_at = now + REVIEW_EVERY
            self._watch_people(seen, self.homes[own_flag.team], self.homes[enemy_flag.team])
            self.post = self._open_post(me.team, seen, now)
        if enemy_flag.carrier == self._player:
            self.role = "carry"
        elif self.order == "follow":
            self.role = "follow" if both_home else self._followers_role(me.motion.position, own_flag)
        elif both_home:
            self.role = self.post
        else:
            self.role = self._role_with_a_flag_away(me.motion.position, seen, own_flag, enemy_flag)

    def is_nearest(self, flag: FlagView, here: Point, seen: Observation) -> bool:
        """Whether no team-mate with free hands is nearer to a flag than it is."""
        place = flag.x, flag.y
        gap = dist(here, place)
        carrier = self.enemy_flag.carrier if self.enemy_flag else None
        return not any(
            friend.player != carrier and dist(friend.motion.position, place) < gap for friend in seen.friends
        )

    def _follow_thief(self, carrier: int | None, seen: Observation) -> None:
        if carrier != self.thief:
            self.thief = carrier
            self.hideout = None
            self.base_searched = False
            self._thief_seen = False
        for enemy in seen.enemies:
            if enemy.player == self.thief:
                self.hideout = enemy.motion.position
                self._thief_seen = True

    def _watch_people(self, seen: Observation, home: Point, away: Point) -> None:
        for friend in seen.friends:
            if friend.player not in self._callouts:
                is_back = dist(friend.motion.position, home) < HOME_GROUND * dist(home, away)
                opinion = self._stays_back.get(friend.player, FIRST_OPINION)
                self._stays_back[friend.player] = opinion + OPINION_RATE * (is_back - opinion)

    def _open_post(self, team: Team, seen: Observation, now: int) -> Role:
        """A third of the team defends. Those with no wish of their own take what the others leave, by number."""
        me = self._player
        callouts = self._callouts
        mates = [player for player in seen.players if _is_on(team, player, seen)]
        listed_first = bool(mates) and mates[0] == me
        if not self.order and listed_first and all(callouts.get(mate) == "defend" for mate in mates):
            return "attack"  # somebody has to
        wish = callouts.get(me, "any")
        if wish != "any":
            return "defend" if wish == "defend" else "attack"
        defenders = sum(self._defends(mate) for mate in mates)
        before_me = sum(mate > me and callouts.get(mate) == "any" for mate in mates)
        wanted = (len(mates) + 1) // 3
        if now - self._flag_moved_at > DEADLOCK and all(mate in callouts for mate in mates):
            wanted -= 1
        return "defend" if defenders + before_me < wanted else "attack"

    def _defends(self, mate: int) -> bool:
        if mate in self._callouts:
            return self._callouts[mate] == "defend"
        return self._stays_back.get(mate, 0) > DEFENDER_OPINION

    def _followers_role(self, here: Point, own_flag: FlagView) -> Role:
        if own_flag.state == "dropped" and dist(here, (own_flag.x, own_flag.y)) < CLOSE:
            return "return"
        return "chase" if self._thief_seen else "follow"

    def _role_with_a_flag_away(self, here: Point, seen: Observation, own_flag: FlagView, enemy_flag: FlagView) -> Role:
        has_carrier = enemy_flag.state == "carried"
        to_own = inf if own_flag.state == "home" else dist(here, (own_flag.x, own_flag.y))
        to_enemys = inf if has_carrier else dist(here, (enemy_flag.x, enemy_flag.y))
        if enemy_flag.state == "dropped" and to_enemys < to_own:
            free_to_go = self.order != "defend"
            if to_enemys < CLOSE or (free_to_go and self.is_nearest(enemy_flag, here, seen)):
                return "attack"
        if own_flag.state != "home":
            can_be_spared = len(seen.friends) > 2
            if has_carrier and can_be_spared and self.is_nearest(enemy_flag, here, seen):
                return "escort"
            furthest = CLOSE if seen.friends else inf
            nearby = to_own < min(to_enemys, furthest)
            if self.post == "defend" or has_carrier or (nearby and self.order != "attack"):
                return "return" if own_flag.state == "dropped" else "chase"
        return "escort" if has_carrier and self.post == "attack" else self.post


def _is_on(team: Team, player: int, seen: Observation) -> bool:
    view = seen.players.get(player)
    return bool(team) and view is not None and view.team == team
