"""A match on a server, with the members who play in it or watch it."""

from dataclasses import dataclass, field, replace

from components.command import Command
from components.config import MatchConfig, Rules, Seat
from components.scoreboard import OPPOSITE
from components.snapshot import Snapshot
from components.units import Team, ticks
from game.match import Match
from game.net import inputs
from game.net.bits import MalformedError
from game.net.broadcast import Broadcast
from game.net.feed import ClientFeed
from game.net.frames import FRAME_TICKS, Format
from game.net.inputs import Inbox
from game.net.member import Member
from game.net.messages import Begin, End, Look, Roster
from game.replay.recorder import Recorder
from systems.objectives import objective_of

QUIET_AFTER = ticks(2)  # a client that has been silent this long is sent no frames until it speaks


def rules_as_sent(rules: Rules) -> bytes:
    """Without the mode's own bots, whom only the server plays."""
    return rules.model_dump_json(exclude={"bots"}).encode()


@dataclass
class _Viewer:
    """A member's part in the match. One whose feed has no player is watching."""

    feed: ClientFeed
    inbox: Inbox = field(default_factory=Inbox)
    roster: Roster | None = None  # the last one sent


class HostedMatch:
    """Members who are neither seated nor watching are told nothing of it.

    In an `anonymous` match clients are not told which seats are bots, which have no look of their own and are not
    heard. The director must still deal names, colours and the order of seating by chance.
    """

    def __init__(self, rules: Rules, round: int, seed: int, anonymous: bool, recorder: Recorder | None) -> None:
        if anonymous:
            objective_of(rules.mode).check_anonymity()
        self.match = Match(MatchConfig(rules, ()), seed)
        self.rules = rules
        self.anonymous = anonymous
        self.recorder = recorder
        self._round = round
        self._begin = Begin(round, rules_as_sent(rules))
        self._format = Format(rules, self.match.arena.layout)
        self._broadcast = Broadcast(self._format, rules, anonymous)
        self._viewers: dict[Member, _Viewer] = {}
        self._roster = Roster({})
        self._last_commands: dict[int, Command] = {}  # which let go of the keys of those who have just left

    @property
    def snapshot(self) -> Snapshot:
        return self.match.snapshot

    @property
    def sends_frames_next(self) -> bool:
        return (self.snapshot.tick + 1) % FRAME_TICKS == 0

    def player_of(self, member: Member) -> int | None:
        return self._viewers[member].feed.player if member in self._viewers else None

    def team_of(self, member: Member) -> Team | None:
        """None if they have no seat."""
        player = self.player_of(member)
        return None if player is None else self.team_joined(player)

    def team_joined(self, player: int) -> Team:
        """Whatever the rules have done since; "" where they give out the sides."""
        return self._after_swaps(self.match.home_team(player)) if self.match.arena.objective.players_pick_sides else ""

    def add(self, seat: Seat, member: Member | None = None, number: int | None = None) -> int:
        """Seats a member, or else the bot in `seat.spec`, as player `number` if it is free, or the lowest that is."""
        player = self.match.add_player(self._as_shown(seat), number)
        self._give(player, member)
        return player

    def hand_over(self, player: int, seat: Seat, member: Member | None = None) -> None:
        """Gives a fighter, as it stands and with its score, to a member or a bot. Whoever had it now watches."""
        self.match.change_seat(player, self._as_shown(seat))
        self._give(player, member)

    def remove(self, player: int) -> None:
        """Whoever had it now watches."""
        self.match.remove_player(player)
        self._give(player, None)

    def watch(self, member: Member) -> None:
        """Shows the match to a member: all of it, until they are seated."""
        if member not in self._viewers:
            self._viewers[member] = _Viewer(ClientFeed(self._broadcast, self._round))
            member.send(self._begin)

    def show_afresh(self, member: Member) -> None:
        """For a member on a new connection, who keeps their fighter as it stands."""
        if viewer := self._viewers.pop(member, None):
            self.watch(member)
            if viewer.feed.player is not None:
                self._give(viewer.feed.player, member)

    def dismiss(self, member: Member) -> None:
        """Stops showing the match to a member. Their fighter stands idle until it is removed or handed over."""
        if viewer := self._viewers.pop(member, None):
            member.send(End())
            if viewer.feed.player is not None:
                self._last_commands[viewer.feed.player] = inputs.let_go(viewer.inbox.take(self.snapshot.tick))

    def hear(self, member: Member, datagram: bytes) -> None:
        viewer = self._viewers.get(member)
        if viewer is None:
            return
        try:
            packet = inputs.read(self._round, datagram, self._format.weapons, viewer.inbox.heard)
        except MalformedError:
            return
        viewer.feed.acknowledge(packet.acknowledged)
        viewer.inbox.put(packet, viewer.feed.acknowledged, self.match.snapshot.tick)

    def step(self) -> bool:
        """Plays a tick. True if frames were sent."""
        now = self.snapshot.tick + 1
        commands, lag = self._take_commands(now)
        was_over = self.snapshot.phase == "over"
        seated = self.snapshot.players.keys()
        snapshot = self.match.step(commands, lag)
        if snapshot.players.keys() != seated:
            self._update_roster()
        self._send_roster()
        if self.recorder and not was_over:
            self.recorder.add(snapshot, self.match.unseen())
        if not self._broadcast.take(snapshot):
            return False
        self._send_frames(now)
        return True

    def close(self) -> None:
        for member in list(self._viewers):
            self.dismiss(member)
        self.match.close()
        if self.recorder:
            self.recorder.close()

    def _after_swaps(self, team: Team) -> Team:
        """Seats name a team by the side on which it began. This gives the side that it has now, or the reverse."""
        mode = self.rules.mode
        swaps = (self.snapshot.round.number - 1) // mode.swap_sides_every if mode.swap_sides_every else 0
        return OPPOSITE[team] if swaps % 2 and mode.fresh_rounds else team

    def _as_shown(self, seat: Seat) -> Seat:
        """On its team's present side. A bot's own colour and crest would give it away."""
        seat = replace(seat, team=self._after_swaps(seat.team))
        if not (self.anonymous and seat.spec):
            return seat
        return replace(seat, spec=seat.spec.model_copy(update={"colour": None, "crest": None}))

    def _send_roster(self) -> None:
        for member, viewer in self._viewers.items():
            if viewer.roster is not self._roster:
                viewer.roster = self._roster
                member.send(self._roster)

    def _take_commands(self, now: int) -> tuple[dict[int, Command], dict[int, int]]:
        """Each person's command for this tick, and their lag."""
        commands = self._last_commands
        self._last_commands = {}
        lag = {}
        for viewer in self._viewers.values():
            command = viewer.inbox.take(now)
            if viewer.feed.player is not None:
                commands[viewer.feed.player] = command
                lag[viewer.feed.player] = viewer.inbox.lag
        return commands, lag

    def _send_frames(self, now: int) -> None:
        for member, viewer in self._viewers.items():
            if viewer.inbox.heard_at is not None and now - viewer.inbox.heard_at < QUIET_AFTER:
                member.link.send_datagram(viewer.feed.next_frame(viewer.inbox))

    def _give(self, player: int, member: Member | None) -> None:
        """Puts a fighter under a member's control, or under no one's."""
        self._last_commands.pop(player, None)
        for viewer in self._viewers.values():
            if viewer.feed.player == player:
                viewer.feed.player = None
        if member:
            self.watch(member)
            self._viewers[member].feed.player = player
            if fighter := self.snapshot.fighters.get(player):
                self._viewers[member].inbox.take_seat(fighter.command)
        self._update_roster()

    def _update_roster(self) -> None:
        """The look of one who has left stays, as frames may still show them, and a like bot may follow."""
        looks = dict(self._roster.looks)
        for number, player in self.snapshot.players.items():
            looks[number] = Look(player.name, player.colour, "" if self.anonymous else player.bot, player.crest)
        roster = Roster(looks)
        if roster != self._roster:
            self._roster = roster
