"""The fighters' half of an imagined board: their lines, bodies, lives and deaths. `Board` describes each method."""

from collections import deque
from collections.abc import Collection
from typing import Any

from components.body import Motion
from components.config import Rules
from components.occurrence import NOBODY, Flourish, Occurrence
from components.scoreboard import PlayerView
from components.units import Point
from components.world.effects import Effect, EffectBook
from systems.prospects.imagined_fighter import far_away, figure_of, first_weapon, pictured
from systems.prospects.knowledge import Knowledge
from systems.rules.board import side_of
from systems.rules.counters import restarted


class ImaginedRoster:
    def __init__(self, rules: Rules, effect_book: EffectBook, known: Knowledge) -> None:
        self._effect_book = effect_book
        self.rules = rules
        self.now = known.tick
        self.lines = dict(known.players)
        self.fighters = {player: pictured(rules.mode, known, player) for player in self.lines}
        self.waiting: deque[Occurrence] = deque()
        self.flourishes: tuple[Flourish, ...] = ()  # of the blows that are being dealt

    def change(self, player: int, **figures: Any) -> None:
        self.fighters[player] = self.fighters[player]._replace(**figures)

    def put_at(self, player: int, place: Point) -> None:
        if self.motion(player):
            self.change(player, motion=Motion(*place, on_ground=1))

    def part(self, *players: int) -> None:
        """Puts them back, far from everything."""
        for player in players:
            if self.fighters[player].beside:
                self.change(player, beside="")
            if self.motion(player) not in (None, far_away(player)):
                self.change(player, motion=far_away(player))

    def effect_on(self, player: int) -> Effect:
        return self._effect_book.at(self.now, dict.fromkeys(self.effects(player)))

    def can_act(self, player: int) -> bool:
        return self.motion(player) is not None and not self.effect_on(player).helpless

    def full_health(self, player: int) -> int:
        return figure_of(self.rules.mode, self.lines[player].role, "health")

    def are_enemies(self, one: int, other: int) -> bool:
        return side_of(self.lines[one]) != side_of(self.lines[other])

    def respawn(self, player: int) -> None:
        line = self.lines[player]
        self.write_line(player, counters=restarted(self.rules.mode, line.counters, ("life",)))
        weapon = first_weapon(self.rules.mode, line.role)
        self.change(player, motion=far_away(player), health=self.full_health(player), weapon=weapon)
        self.waiting.append(Occurrence("spawn", player))

    def post_blow(self, to_attacker: str, to_victim: str, by: int, victim: int, weapon: str, damage: int = 0) -> None:
        blow = Occurrence(to_attacker, by, victim, attacker=by, victim=victim, weapon=weapon, amount=damage)
        blow = blow._replace(flourishes=self.flourishes)
        self.waiting += [blow, blow._replace(event=to_victim, fighter=victim, other=by)]

    def players(self) -> Collection[int]:
        return self.lines.keys()

    def line(self, player: int) -> PlayerView:
        return self.lines[player]

    def motion(self, player: int) -> Motion | None:
        return self.fighters[player].motion

    def position(self, player: int) -> Point:
        return (self.motion(player) or far_away(player)).position

    def health(self, player: int) -> int:
        return self.fighters[player].health

    def armour(self, player: int) -> int:
        return self.fighters[player].armour

    def weapon(self, player: int) -> str:
        return self.fighters[player].weapon

    def effects(self, player: int) -> Collection[str]:
        names = [name for name, _ in self.fighters[player].effects]
        role = self.lines[player].role
        return [*names, role] if role and self.motion(player) else names

    def carried(self, player: int) -> str:
        return self.fighters[player].carried

    def is_beside(self, player: int, kind: str, tiles: float) -> bool:
        return kind in (self.carried(player), self.fighters[player].beside)

    def write_line(self, player: int, **figures: Any) -> None:
        self.lines[player] = self.lines[player]._replace(**figures)

    def set_lives(self, player: int, lives: int) -> None:
        self.write_line(player, lives=lives)

    def heal(self, player: int, points: int) -> None:
        if self.motion(player):
            self.change(player, health=min(self.health(player) + points, self.full_health(player)))

    def hurt(self, player: int, points: int, by: int, weapon: str) -> None:
        if points >= self.health(player):
            self.kill(player, by, weapon)
        else:
            self.change(player, health=self.health(player) - points)

    def kill(self, player: int, by: int, weapon: str) -> None:
        fighter = self.fighters[player]
        if fighter.motion is None:
            return
        self.change(player, motion=None, health=0, armour=0, effects=(), carried="", respawns=fighter.respawns + 1)
        line = self.lines[player]
        self.write_line(player, deaths=line.deaths + 1, lives=max(line.lives - 1, 0) if line.lives > 0 else line.lives)
        if by == NOBODY:
            self.waiting += [Occurrence("death", player, victim=player), Occurrence("suicide", player)]
        else:
            self.write_line(by, kills=self.lines[by].kills + 1)
            self.post_blow("kill", "death", by, player, weapon)

    def revive(self, player: int, here: bool) -> None:
        if self.motion(player) is None:
            self.set_lives(player, self.lines[player].lives or 1)
            self.respawn(player)

    def give(self, player: int, item: str) -> None:
        gives = self.rules.thing_kind(item).components.gives
        if not (gives and self.motion(player)):
            return
        mode = self.rules.mode
        healing = figure_of(mode, self.lines[player].role, "healing")
        self.heal(player, round(gives.health * healing))
        self.change(player, armour=min(self.armour(player) + round(gives.armour * healing), mode.max_armour))
        if gives.effect:
            self.give_effect(player, gives.effect, gives.seconds)
        if gives.weapon and gives.weapon != self.weapon(player):
            self.change(player, gifts=self.fighters[player].gifts + 1)

    def arm(self, player: int, weapon: str) -> None:
        self.change(player, weapon=weapon)

    def give_effect(self, player: int, effect: str, seconds: float) -> None:
        if self.motion(player):
            self.end_effect(player, effect)
            self.change(player, effects=(*self.fighters[player].effects, (effect, seconds)))

    def end_effect(self, player: int, effect: str) -> None:
        self.change(player, effects=tuple(each for each in self.fighters[player].effects if each[0] != effect))

    def push(self, player: int, right: float, up: float) -> None:
        """No one can tell where it will take them."""

    def move(self, player: int, to: str, is_scattered: bool) -> None:
        self.part(player)
        self.change(player, moves=self.fighters[player].moves + 1)
