"""A bot: senses, a brain and hands, with a navigator between brain and hands."""

from random import Random

from components.command import Command
from components.gunnery import Gunnery
from components.intent import Intent
from components.snapshot import FighterView, Snapshot
from components.specs.bot import BotSpec
from components.specs.tactics import Order, Role
from components.steering import Steering
from components.units import Point
from components.voice import BotVoice
from components.world.effects import NamedEffects, effects_of, tuned
from systems.ai.brains.library import Brain, library
from systems.ai.effort import USUAL_FORESIGHT, Effort
from systems.ai.imitation.network import Weights
from systems.ai.imitation.pilot import pilot_for
from systems.ai.instincts.ambush import AmbushMemory
from systems.ai.instincts.gunner import Gunner
from systems.ai.instincts.last_resort import LastResort
from systems.ai.instincts.mine_avoidance import MineAvoidance
from systems.ai.instincts.rule_reader import RuleReader
from systems.ai.instincts.targets import choose_target
from systems.ai.instincts.watchdog import Watchdog
from systems.ai.mind import Mind
from systems.ai.motor.hands import Hands
from systems.ai.navigation.graph import NavGraph
from systems.ai.perception.reaction import turn_ticks
from systems.ai.tactics.survey import district_of
from systems.ai.trails import edge_scales
from systems.ai.traits import with_own_traits
from systems.arena import Arena
from systems.workload import Workload

EFFECTS_TABLE = NamedEffects.__name__


class Bot:
    """It decides in turns, staggered by player number. In the ticks between, only its legs and hands work."""

    def __init__(
        self, spec: BotSpec, player: int, arena: Arena, graph: NavGraph, weights: Weights, seed: int, workload: Workload
    ) -> None:
        self._effort = Effort(workload)
        self._weights = weights
        self.spec = with_own_traits(spec, seed)
        self.player = player
        self.seed = seed
        self.hands = Hands(self.spec.hands, seed)
        self.voice = BotVoice(spec.lines, spec.chatter, Random(f"voice {seed}"))
        self._copied_keys = Steering()
        self.gunnery = Gunnery()
        self._turn_ticks = turn_ticks(self.spec.senses)
        self._looks_far = self.spec.moves.foresight > USUAL_FORESIGHT
        self._build_mind(arena, graph)

    @property
    def steering(self) -> Steering:
        return self._pilot.steering if self.mind.intent.keys is None else self._copied_keys

    @property
    def waypoint(self) -> Point | None:
        return self._pilot.waypoint

    @property
    def waiting(self) -> bool:
        """Whether it is staying put on purpose, or can do nothing else."""
        return self.mind.intent.waiting or self.mind.effect.helpless

    @property
    def reads_rules(self) -> bool:
        """Whether the mode has more to it than kills and captures, and its brain has asked what."""
        return self._reader is not None and self.mind.stakes.is_wanted

    @property
    def role(self) -> Role:
        return self.mind.team_play.role

    @property
    def ordered(self) -> Order:
        return self.mind.team_play.order

    def order(self, order: Order, by: int) -> None:
        """Takes a team-mate's order, which stands until the next. An empty one leaves it to its own judgement."""
        self.mind.team_play.obey(order, by)

    def rearrange(self, arena: Arena, graph: NavGraph) -> None:
        """Starts afresh under new rules, keeping its hands and its orders."""
        before = self.mind.team_play
        self._build_mind(arena, graph)
        self.order(before.order, before.leader)

    def act(self, snapshot: Snapshot) -> Command:
        """Call it once a tick."""
        mind = self.mind
        hands = self.hands
        now = snapshot.tick
        mind.senses.incoming.append(snapshot)
        me = snapshot.fighters.get(self.player) if snapshot.phase != "countdown" else None
        its_turn = (now + self.player) % self._turn_ticks == 0
        just_spawned = me is not None and me.life != mind.me.life
        if mind.effect_ends or EFFECTS_TABLE in snapshot.things:
            self._feel_effects(snapshot)
            if mind.effect.helpless:
                me = None
        if (its_turn or just_spawned) and self._effort.may_have_turn(now):
            self._perceive(snapshot)
            if me:
                self._decide(me, just_spawned)
            self._effort.end_turn(now)
        if me is None:
            return hands.let_go()
        motion = me.motion
        keys = mind.intent.keys
        self._gunner.follow(now, motion)
        if keys is None:
            if self._looks_far:
                self._ration_foresight()
            command = self._pilot.command(motion, self.gunnery)
        else:
            self._copied_keys = keys.popleft() if keys else self._copied_keys
            hands.glance = None
            command = hands.command(motion, self._copied_keys, self.gunnery)
        return command._replace(respawn=True) if self._last_resort.gives_up else command

    def _build_mind(self, arena: Arena, graph: NavGraph) -> None:
        nav = pilot_for(graph, self.spec, self.hands, self.seed, self._weights)
        self._pilot = nav
        if self.spec.trails:
            nav.costs.prefer(edge_scales(self.spec.trails, arena.rules.map.name, graph))
        self.mind = Mind(self.spec, self.player, arena, graph, nav, self.seed, self._effort)
        self.brain: Brain = library().brains[self.spec.brain].function(self.mind)
        self._gunner = Gunner(self.mind)
        self._watchdog = Watchdog(self.mind)
        self._mines = MineAvoidance(self.mind)
        self._last_resort = LastResort(self.mind)
        if self.spec.tactics.greed or self.spec.tactics.wariness:
            self.mind.watchers.append(AmbushMemory(self.mind).watch)
        has_rules_to_read = self.spec.tactics.objective and not arena.appraiser.study.is_plain
        self._reader = RuleReader(self.mind, arena.appraiser) if has_rules_to_read else None

    def _ration_foresight(self) -> None:
        self._pilot.most_steps = self._effort.steps_to_look_ahead(self._pilot.steps_spent)
        self._pilot.steps_spent = 0

    def _feel_effects(self, snapshot: Snapshot) -> None:
        """Its own, at once, as they will be when the coming command is obeyed."""
        mind = self.mind
        ends = effects_of(snapshot.things, self.player)
        if not (ends or mind.effect_ends):
            return
        mind.effect_ends = ends
        effect = mind.memory.effects.at(snapshot.tick + 1, ends)
        if effect is mind.effect:
            return
        if effect.helpless != mind.effect.helpless:
            self._drop_everything()
            self._watchdog = Watchdog(mind)
            mind.intent = Intent()
            mind.diary.errand = "helpless" if effect.helpless else ""
        mind.effect = effect
        mind.nav.retune(tuned(mind.rules.tuning, effect))

    def _perceive(self, snapshot: Snapshot) -> None:
        mind = self.mind
        mind.now = snapshot.tick
        mind.take_line(snapshot.players[self.player])
        seen = mind.senses.observe(mind.line.team)
        mind.seen = seen
        mind.memory.absorb(seen, mind.senses, mind.now)
        for watcher in mind.watchers:
            watcher(seen)
        studied = len(seen.enemies) if mind.learner else 0
        self._effort.note_sights(len(seen.projectiles), len(mind.memory.things.points), studied)

    def _decide(self, me: FighterView, just_spawned: bool) -> None:
        mind = self.mind
        was_going = mind.intent.goal is not None
        mind.me = me
        mind.x = me.motion.x
        mind.y = me.motion.y
        if just_spawned:
            self._begin_life()
        mind.visited[district_of(mind.x, mind.y)] = mind.now
        mind.target_died = mind.target is not None and mind.target.seen.player in mind.memory.died
        mind.target = choose_target(mind)
        if me.team or mind.team_play.role:
            mind.team_play.review(me, mind.seen, mind.now)
        mind.intent = Intent()
        mind.diary.errand = ""
        mind.diary.reason = ""
        if self._reader:
            self._reader.read()
        self.brain.think()
        if self._reader:
            self._reader.watch()
        self.voice.wish = mind.intent.line
        self._mines.watch()
        self._watchdog.watch()
        self._last_resort.watch()
        if was_going and mind.intent.goal is None:
            mind.nav.stop()
        self.gunnery = self._gunner.plan()

    def _begin_life(self) -> None:
        self.mind.born_at = self.mind.now
        self._drop_everything()

    def _drop_everything(self) -> None:
        """What it was doing, and all sense of getting nowhere."""
        mind = self.mind
        mind.nav.reset()
        mind.target = None
        mind.health_sought_at = None
        mind.detour = None
        self.brain.reset()
        self._last_resort.begin_life()
