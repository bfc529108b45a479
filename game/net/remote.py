"""A server's match as one client lives it: frames come in, commands go out, and each tick yields a snapshot."""

from collections.abc import Mapping

from components.body import HOOK_ON_FIGHTER, HOOK_SPENT, Motion
from components.command import Command
from components.config import Rules
from components.events import Died, Event, FlagChanged, Hurt, PickedUp, Spawned, ThingBroke, ThingHurt
from components.scoreboard import PlayerView, RoundView
from components.snapshot import FighterView, Phase, Snapshot
from components.units import ticks
from components.world.effects import EffectBook, effects_of
from game.content.untrusted import Inspector
from game.net import inputs, playback
from game.net.bits import MalformedError
from game.net.frames import MOTION_STEPS, NO_TABLES, OLDEST_BASE, Format, Frame
from game.net.inputs import CommandPacket, Recount
from game.net.messages import Look
from game.net.own_shots import OwnShots
from game.net.prediction import Playtime, Prediction
from game.net.rows import PHASES, FrameTables
from game.net.timing import Timing
from systems.arena import Arena
from systems.clock import clock_reading, is_counting_down
from systems.input import stilled
from systems.moving import feat_events

MAX_WAITING_NEWS = 1000
CALL_EVERY = 0.05  # seconds, until the first frame comes


class RemoteMatch:
    """Call `tick` 50 times a second, times `pace`."""

    def __init__(self, rules: Rules, round: int, round_trip: float) -> None:
        self.rules = rules
        self.snapshot: Snapshot | None = None  # None until the first tick after the first frame
        self.player: int | None = None  # None while watching
        self.timing: Timing | None = None
        self.closed = False
        self._round = round
        self._round_trip = round_trip
        arena = Arena(rules)
        self.prediction = Prediction(arena.physics, EffectBook(rules.effects))
        self._shots = OwnShots(arena)
        self._format = Format(rules, arena.layout)
        self._inspector = Inspector(rules)
        self._frames: dict[int, Frame] = {}
        self._newest: Frame | None = None
        self._news: list[tuple[int, Event]] = []
        self._looks: Mapping[int, Look] = {}
        self._players: dict[int, PlayerView] = {}
        self._round_view = RoundView()
        self._life: tuple[int, int] | None = None
        self._recount: Recount | None = None
        self._obeyed = Command()  # the last command, as the server will take it
        self._unsent = False
        self._sent_at = float("-inf")

    @property
    def pace(self) -> float:
        return self.timing.pace if self.timing else 1.0

    def name_players(self, looks: Mapping[int, Look]) -> None:
        self._looks = looks
        if self._newest:
            self._players = self._format.standing.players(self._newest.tables, looks)

    def take(self, datagram: bytes, now: float) -> None:
        try:
            frame = self._format.read(self._round, datagram, self._frames)
        except MalformedError:
            return
        last = self._newest
        if (last and frame.tick <= last.tick) or not self._inspector.passes_things(frame.things):
            return
        self._newest = self._frames[frame.tick] = frame
        self._frames = {tick: kept for tick, kept in self._frames.items() if tick >= frame.tick - OLDEST_BASE}
        self._read_standing(frame.tables, last.tables if last else NO_TABLES)
        self.timing = self.timing or Timing(frame.tick, self._round_trip, now)
        self.timing.frame_came(frame.tick, frame.heard, now)
        # News that must arrive is repeated until we acknowledge it, so anything older than the last frame is known.
        for tick, event in frame.events:
            if (not last or tick > last.tick) and self._inspector.passes_event(event):
                self._news.append((tick, event))
        del self._news[:-MAX_WAITING_NEWS]
        self._confirm(frame)

    def start(self) -> bool:
        """Makes the first snapshot, if a frame has come, for a view that needs one before it has a command."""
        self.tick(Command())
        self._recount = None
        return self.snapshot is not None

    def tick(self, command: Command) -> Snapshot | None:
        timing = self.timing
        newest = self._newest
        if not timing or not newest or self.closed:
            return self.snapshot
        if timing.starved:
            self.snapshot = self.snapshot and self.snapshot._replace(events=())
            return self.snapshot
        self._recount = self._recount or Recount(command, Command())
        command = self._recount(command)
        self._unsent = True
        timing.advance()
        self.snapshot = self._play(newest, timing.tick, timing.tick - timing.behind, command)
        return self.snapshot

    def datagram(self, now: float) -> bytes | None:
        """What is to be sent now, if anything. Call it after each drawn frame's ticks."""
        if not self._unsent and now - self._sent_at < CALL_EVERY:
            return None
        timing = self.timing
        acknowledged = self._newest.tick if self._newest else 0
        packet = CommandPacket(acknowledged, 0, 0, ())
        if timing and self._unsent:
            commands = self.prediction.commands(timing.tick - inputs.REPEATS + 1)
            packet = CommandPacket(acknowledged, timing.tick % (1 << 32), max(round(timing.behind), 0), commands)
            timing.commands_sent(now)
        self._unsent = False
        self._sent_at = now
        return inputs.write(self._round, packet, self._format.weapons)

    def close(self) -> None:
        self.closed = True
        self._shots.close()

    def _read_standing(self, tables: FrameTables, before: FrameTables) -> None:
        counters_differ = tables.counters != before.counters
        if counters_differ or tables.scores != before.scores:
            self._players = self._format.standing.players(tables, self._looks)
        if counters_differ or tables.round != before.round:
            self._round_view = self._format.standing.round_view(tables)

    def _play(self, newest: Frame, now: int, shown_tick: float, command: Command) -> Snapshot:
        """The own fighter and its shots are played at `now`, ahead of the server. All else is shown a little late."""
        moment = playback.ShownMoment(self._format, self._frames, shown_tick)
        fighters = {number: view for number, view in moment.fighters(self._players).items() if number != self.player}
        others = {number: view.motion.position for number, view in fighters.items()}
        before = self.prediction.motion
        feats = self.prediction.advance(now, command, others, self._shots.push)
        events = self._due_news(shown_tick)
        effect = self.prediction.effect_at(now)
        self._obeyed = stilled(command, self._obeyed.aim) if effect.helpless else command
        own = self._own_view(newest, self._obeyed)
        if own:
            fighters[own.player] = own._replace(motion=self.prediction.shown or own.motion)
            events += feat_events(own.player, before or own.motion, own.motion, feats)
        things = moment.things(fighters)

        phase_before, _ = self._phase_and_clock(newest, now - 1)
        targets = fighters | {own.player: own} if own else fighters
        own_shots, own_events = self._shots.play(now, phase_before, targets, things, own, effect)
        if own:
            arsenal = self._shots.arsenal
            fighters[own.player] = fighters[own.player]._replace(weapon=arsenal.weapon, ammo=arsenal.ammo)

        match = newest.match
        phase, clock = self._phase_and_clock(newest, now)
        return Snapshot(
            now,
            phase,
            clock,
            self._players,
            {number: _tie_rope(fighters[number], fighters) for number in sorted(fighters)},
            (*moment.projectiles(), *own_shots),
            things,
            {"red": match.red_score, "blue": match.blue_score} if self.rules.mode.scores_sides else {},
            tuple(number for number in self._players if match.winners >> number & 1),
            (*events, *own_events),
            self._round_view,
        )

    def _confirm(self, frame: Frame) -> None:
        self.player = frame.player
        self.prediction.expect_effects(effects_of(frame.things, self.player))
        if PHASES[frame.match.phase] == "countdown":
            self.prediction.playtime = Playtime(starts=frame.match.clock_at_zero)
        elif PHASES[frame.match.phase] == "over":
            self.prediction.playtime = Playtime(ends=frame.tick - 1)
        if self.player is None or not frame.tables.own:
            self._life = None
            self.prediction.confirm(frame.tick, 0, None, same_life=False)
        else:
            self._confirm_fighter(frame, self.player)

    def _confirm_fighter(self, frame: Frame, player: int) -> None:
        weapons = self._format.weapons
        kit = frame.tables.kits[player]
        life = player, kit.life
        figures = zip(frame.tables.own[0], MOTION_STEPS, strict=True)
        motion = Motion._make(value if steps == 1 else value / steps for value, steps in figures)
        self.prediction.confirm(frame.tick, player, motion, same_life=life == self._life)
        if life != self._life:
            spawns = (tick for tick, event in frame.events if isinstance(event, Spawned) and event.player == player)
            born = max(next(spawns, frame.tick), int(self.prediction.playtime.starts))
            self._shots.spawned(born, weapons[kit.weapon], self.prediction.commands(born))
        self._life = life
        ammo = {weapons[weapon]: row.shots for weapon, row in frame.tables.ammo.items()}
        self._shots.confirm(frame.tick, weapons[kit.weapon], ammo)

    def _own_view(self, newest: Frame, command: Command) -> FighterView | None:
        motion = self.prediction.motion
        if self.player is None or motion is None:
            return None
        kit = newest.tables.kits[self.player]
        team = self._players[self.player].team
        protected = bool(kit.protected)
        return FighterView(self.player, team, kit.life, motion, command, kit.health, kit.armour, "", {}, protected)

    def _phase_and_clock(self, newest: Frame, tick: int) -> tuple[Phase, int]:
        """As they will be at `tick`, so that the countdown ends when the fighter can move."""
        match = newest.match
        clock = match.clock_at_zero + match.clock_direction * tick
        if PHASES[match.phase] == "countdown" and not is_counting_down(tick, match.clock_at_zero):
            return "playing", clock_reading(tick - match.clock_at_zero, ticks(self.rules.mode.time_limit))
        return PHASES[match.phase], max(clock, 0)

    def _due_news(self, shown_tick: float) -> list[Event]:
        due = []
        waiting = []
        for tick, event in self._news:
            if tick > shown_tick + 0.5 and not self._is_urgent(event):
                waiting.append((tick, event))
            elif not self._shots.has_shown(tick, event):
                due.append(event)
        self._news = waiting
        return due

    def _is_urgent(self, event: Event) -> bool:
        """What concerns the own fighter, or the state of a thing, does not wait for the others, who are shown late."""
        if isinstance(event, Hurt):
            return self.player in (event.player, event.by)
        if isinstance(event, Died | Spawned | PickedUp):
            return event.player == self.player
        return isinstance(event, FlagChanged | ThingHurt | ThingBroke)


def _tie_rope(fighter: FighterView, fighters: Mapping[int, FighterView]) -> FighterView:
    """A rope ends on its target wherever that is shown."""
    motion = fighter.motion
    if motion.hook != HOOK_ON_FIGHTER:
        return fighter
    if held := fighters.get(motion.hook_target):
        return fighter._replace(motion=motion._replace(hook_x=held.motion.x, hook_y=held.motion.y))
    return fighter._replace(motion=motion._replace(hook=HOOK_SPENT))
