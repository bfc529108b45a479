"""A server's match as one client lives it: frames come in, commands go out, and each tick yields a snapshot."""

from collections.abc import Mapping

from components.body import HOOK_ON_FIGHTER, HOOK_SPENT, Motion
from components.command import Command
from components.config import Rules
from components.events import Died, Event, FlagChanged, Hurt, PickedUp, Spawned
from components.snapshot import FighterView, Phase, PlayerView, Snapshot
from components.units import TEAMS, ticks
from game.content.untrusted import fits
from game.net import inputs, playback
from game.net.bits import MalformedError
from game.net.frames import MOTION_STEPS, OLDEST_BASE, PHASES, Format, Frame
from game.net.inputs import CommandPacket, Recount
from game.net.messages import Look
from game.net.own_shots import OwnShots
from game.net.prediction import Playtime, Prediction
from game.net.timing import Timing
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
        self._shots = OwnShots(rules)
        self._layout = self._shots.arena.layout
        self.prediction = Prediction(self._shots.arena.physics)
        self._format = Format(rules, self._layout)
        self._frames: dict[int, Frame] = {}
        self._newest: Frame | None = None
        self._news: list[tuple[int, Event]] = []
        self._looks: Mapping[int, Look] = {}
        self._players: dict[int, PlayerView] = {}
        self._pickups: tuple[bool, ...] = ()
        self._life: tuple[int, int] | None = None
        self._recount: Recount | None = None
        self._unsent = False
        self._sent_at = float("-inf")

    @property
    def pace(self) -> float:
        return self.timing.pace if self.timing else 1.0

    def name_players(self, looks: Mapping[int, Look]) -> None:
        self._looks = looks
        if self._newest:
            self._players = playback.players(self._newest, looks)

    def take(self, datagram: bytes, now: float) -> None:
        try:
            frame = self._format.read(self._round, datagram, self._frames)
        except MalformedError:
            return
        last = self._newest
        if last and frame.tick <= last.tick:
            return
        self._newest = self._frames[frame.tick] = frame
        while (oldest := next(iter(self._frames))) < frame.tick - OLDEST_BASE:
            del self._frames[oldest]
        if not last or frame.tables.scores is not last.tables.scores:
            self._players = playback.players(frame, self._looks)
        if not last or frame.tables.pickups is not last.tables.pickups:
            self._pickups = playback.pickups(frame, self._layout)
        self.timing = self.timing or Timing(frame.tick, self._round_trip, now)
        self.timing.frame_came(frame.tick, frame.heard, now)
        # News that must arrive is repeated until we acknowledge it, so anything older than the last frame is known.
        fresh = (news for news in frame.events if not last or news[0] > last.tick)
        self._news += [news for news in fresh if fits(news[1], self.rules, self._layout)]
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
        shown_tick = timing.tick - timing.behind
        moment = playback.ShownMoment(self._format, self._frames, shown_tick)
        fighters = {number: it for number, it in moment.fighters(self._players).items() if number != self.player}
        others = {number: fighter.motion.position for number, fighter in fighters.items()}
        feats = self.prediction.advance(timing.tick, command, others, self._shots.push)
        events = self._due_news(shown_tick)
        if own := self._own_view(newest, command):
            fighters[own.player] = own
            events += feat_events(own.player, own.motion, feats) if feats else ()
        phase, clock = self._phase_and_clock(newest, timing.tick)
        own_shots, own_events = self._shots.play(
            timing.tick, self._phase_and_clock(newest, timing.tick - 1)[0], fighters, bool(own)
        )
        if own and (shown := self.prediction.shown):
            fighters[own.player] = own._replace(motion=shown, weapon=self._shots.weapon, ammo=self._shots.ammo)
        *_, red, blue, winners = newest.tables.match[0]
        self.snapshot = Snapshot(
            timing.tick,
            phase,
            clock,
            self._players,
            {number: _tie_rope(fighters[number], fighters) for number in sorted(fighters)},
            (*moment.projectiles(), *own_shots),
            self._pickups,
            moment.flags(newest, fighters),
            dict(zip(TEAMS, (red, blue), strict=True)) if self.rules.mode.teams else {},
            tuple(number for number in self._players if winners >> number & 1),
            (*events, *own_events),
        )
        return self.snapshot

    def datagram(self, now: float) -> bytes | None:
        """What is to be sent now, if anything. Call it after each drawn frame's ticks."""
        if not self._unsent and now - self._sent_at < CALL_EVERY:
            return None
        timing = self.timing
        acknowledged = self._newest.tick if self._newest else 0
        orders = CommandPacket(acknowledged, 0, 0, ())
        if timing and self._unsent:
            commands = self.prediction.commands(timing.tick - inputs.REPEATS + 1)
            orders = CommandPacket(acknowledged, timing.tick % (1 << 32), max(round(timing.behind), 0), commands)
            timing.commands_sent(now)
        self._unsent = False
        self._sent_at = now
        return inputs.write(self._round, orders, self._format.weapons)

    def close(self) -> None:
        self.closed = True
        self._shots.close()

    def _confirm(self, frame: Frame) -> None:
        tables = frame.tables
        self.player = frame.player
        _, phase, _, clock_at_zero, *_ = tables.match[0]
        if PHASES[phase] == "countdown":
            self.prediction.playtime = Playtime(starts=clock_at_zero)
        elif PHASES[phase] == "over":
            self.prediction.playtime = Playtime(ends=frame.tick - 1)
        if self.player is None or not tables.own:
            self._life = None
            self.prediction.confirm(frame.tick, 0, None, same_life=False)
            return
        life = (self.player, tables.kits[self.player][0])
        weapon = self._format.weapons[tables.kits[self.player][1]]
        figures = zip(tables.own[0], MOTION_STEPS, strict=True)
        motion = Motion._make(value if steps == 1 else value / steps for value, steps in figures)
        self.prediction.confirm(frame.tick, self.player, motion, same_life=life == self._life)
        if life != self._life:
            spawns = (
                tick for tick, event in frame.events if isinstance(event, Spawned) and event.player == self.player
            )
            born = max(next(spawns, frame.tick), int(self.prediction.playtime.starts))
            self._shots.spawned(self.player, born, weapon, self.prediction.commands(born))
        self._life = life
        self._shots.confirm(frame.tick, weapon, {self._format.weapons[key]: row[0] for key, row in tables.ammo.items()})

    def _own_view(self, newest: Frame, command: Command) -> FighterView | None:
        if self.player is None or self.prediction.motion is None:
            return None
        life, _, protected, health, armour, _ = newest.tables.kits[self.player]
        team = self._players[self.player].team
        motion = self.prediction.motion
        return FighterView(self.player, team, life, motion, command, health, armour, "", {}, bool(protected))

    def _phase_and_clock(self, newest: Frame, tick: int) -> tuple[Phase, int]:
        """As they will be at `tick`, so that the countdown ends when the fighter can move."""
        _, phase, direction, clock_at_zero, *_ = newest.tables.match[0]
        clock = clock_at_zero + direction * tick
        if PHASES[phase] == "countdown" and clock <= 0:
            limit = ticks(self.rules.mode.time_limit)
            return "playing", max(limit + clock, 0) if limit else -clock
        return PHASES[phase], max(clock, 0)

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
        """What concerns the own fighter does not wait for the others, who are shown late."""
        if isinstance(event, Hurt):
            return self.player in (event.player, event.by)
        return isinstance(event, FlagChanged) or (
            isinstance(event, Died | Spawned | PickedUp) and event.player == self.player
        )


def _tie_rope(fighter: FighterView, fighters: Mapping[int, FighterView]) -> FighterView:
    """A rope ends on its target wherever that is shown."""
    motion = fighter.motion
    if motion.hook != HOOK_ON_FIGHTER:
        return fighter
    if held := fighters.get(motion.hook_target):
        return fighter._replace(motion=motion._replace(hook_x=held.motion.x, hook_y=held.motion.y))
    return fighter._replace(motion=motion._replace(hook=HOOK_SPENT))
