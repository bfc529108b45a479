"""Who does what for the team. Each bot works it out for itself, from the minimap and from team talk."""

from math import dist, inf
from typing import TYPE_CHECKING

from components.snapshot import FlagView
from components.specs.tactics import Order, Role
from components.units import Point, Team, ticks

if TYPE_CHECKING:
    from systems.ai.mind import Mind

REVIEW = ticks(1)
DEADLOCK = ticks(25)  # with both flags at home, after which a team of bots throws a defender forward
HOME_GROUND = 0.3  # share of the way between the flags within which a person counts as staying back
HABIT = 0.12  # how much each second of watching moves its opinion of a person
CLOSE = 24  # tiles within which a loose flag or a thief is everyone's business
FINAL_RUN = 14  # tiles from a flag within which nothing else matters


class TeamPlay:
    """A bot has a post, attack or defend, and a role, which is its post unless a flag is on the move."""

    def __init__(self, mind: "Mind", callouts: dict[int, str]) -> None:
        self.mind = mind
        self.callouts = callouts
        self.homes: dict[Team, Point] = {flag.team: (flag.x, flag.y) for flag in mind.layout.flags}
        self.order: Order = ""
        self.leader = -1  # who gave the order
        self.post: Role = "attack"
        self.role: Role = ""
        self.own: FlagView | None = None
        self.prize: FlagView | None = None
        self.thief: int | None = None  # the enemy who has its team's flag
        self.hideout: Point | None = None  # where it last saw the thief, or guessed them to be
        self.base_searched = False  # for this thief
        self._thief_seen = False
        self._stays_back: dict[int, float] = {}  # for each person on the team, from 0 to 1
        self._review_at = self._stirred_at = 0
        self.obey("", -1)

    def obey(self, order: Order, by: int) -> None:
        self.order = order
        self.leader = by
        self._review_at = 0
        self.callouts[self.mind.player] = order or self.mind.tactics.role
        self.role = order or self.role

    def review(self) -> None:
        mind = self.mind
        team = self.mind.me.team
        if self.order and mind.seen.players and not self._is_mate(self.leader):
            self.obey("", -1)
        if not (team and mind.seen.flags):
            self.own = self.prize = self.thief = None
            self.role = self.order
            return
        first, second = mind.seen.flags
        self.own, self.prize = own, prize = (first, second) if first.team == team else (second, first)
        if own.carrier != self.thief:
            self.thief = own.carrier
            self.hideout = None
            self.base_searched = self._thief_seen = False
        for enemy in mind.seen.enemies:
            if enemy.player == self.thief:
                self.hideout = enemy.motion.position
                self._thief_seen = True
        if own.state != "home" or prize.state != "home" or not self._stirred_at:
            self._stirred_at = mind.now
        if mind.now >= self._review_at:
            self._review_at = mind.now + REVIEW
            self._watch_people(self.homes[own.team], self.homes[prize.team])
            self.post = self._open_post()
        self.role = self._role(own, prize)

    def place_of(self, mate: int | None) -> Point | None:
        return next((friend.motion.position for friend in self.mind.seen.friends if friend.player == mate), None)

    def nearer_mates(self, point: Point) -> int:
        """How many team-mates with free hands are nearer to a point than it is."""
        gap = self.mind.distance(point)
        carrier = self.prize and self.prize.carrier
        return sum(
            dist(friend.motion.position, point) < gap for friend in self.mind.seen.friends if friend.player != carrier
        )

    def _is_mate(self, player: int) -> bool:
        view = self.mind.seen.players.get(player)
        return view is not None and bool(view.team) and view.team == self.mind.me.team

    def _watch_people(self, home: Point, away: Point) -> None:
        for friend in self.mind.seen.friends:
            if friend.player not in self.callouts:
                back = dist(friend.motion.position, home) < HOME_GROUND * dist(home, away)
                opinion = self._stays_back.get(friend.player, 0.2)
                self._stays_back[friend.player] = opinion + HABIT * (back - opinion)

    def _open_post(self) -> Role:
        """A third of the team defends. Those with no wish of their own take what the others leave, by number."""
        me = self.mind.player
        mates = [player for player in self.mind.seen.players if self._is_mate(player)]
        if not self.order and mates[:1] == [me] and all(self.callouts.get(mate) == "defend" for mate in mates):
            return "attack"  # somebody has to
        if (wish := self.callouts.get(me, "any")) != "any":
            return "defend" if wish == "defend" else "attack"
        defenders = sum(
            self.callouts[mate] == "defend" if mate in self.callouts else self._stays_back.get(mate, 0) > 0.65
            for mate in mates
        )
        before_me = sum(mate > me and self.callouts.get(mate) == "any" for mate in mates)
        wanted = (len(mates) + 1) // 3
        if self.mind.now - self._stirred_at > DEADLOCK and all(mate in self.callouts for mate in mates):
            wanted -= 1
        return "defend" if defenders + before_me < wanted else "attack"

    def _role(self, own: FlagView, prize: FlagView) -> Role:
        mind = self.mind
        if prize.carrier == mind.player:
            return "carry"
        if own.state == prize.state == "home":
            return "follow" if self.order == "follow" else self.post
        to_own = inf if own.state == "home" else mind.distance((own.x, own.y))
        to_prize = inf if prize.state == "carried" else mind.distance((prize.x, prize.y))
        if self.order == "follow":
            if own.state == "dropped" and to_own < CLOSE:
                return "return"
            return "chase" if self._thief_seen else "follow"
        loose_prize = prize.state == "dropped" and (to_prize < CLOSE or not self.nearer_mates((prize.x, prize.y)))
        if loose_prize and to_prize < to_own and (self.order != "defend" or to_prize < CLOSE):
            return "attack"
        if own.state != "home":
            if prize.state == "carried" and len(mind.seen.friends) > 2 and not self.nearer_mates((prize.x, prize.y)):
                return "escort"
            nearby = to_own < min(to_prize, CLOSE if mind.seen.friends else inf)
            if self.post == "defend" or prize.state == "carried" or (nearby and self.order != "attack"):
                return "return" if own.state == "dropped" else "chase"
        return "escort" if prize.state == "carried" and self.post == "attack" else self.post
