"""Records a match, then plays it on from its replay with the same keys and chance, to see if it goes the same way."""

from pytest import approx

from components.autopilot import Autopilot
from components.config import MatchConfig
from components.world.body import Body
from components.world.player import Controls, Player
from components.world.thing import Thing
from game.coaching.takeover import Takeover
from game.match import Match
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from game.replay.takeover_limits import why_not_take_over
from systems.world import query, remove

NEAR = 0.3  # tiles; a replay rounds the places of shots, and pymunk remembers its contacts


class Retracing:
    def __init__(self, content, rules, bots, length, path, seed=1, unseen=True):
        self.content = content
        self._commands = []
        self._chance = []
        with (
            Match(MatchConfig(rules, tuple(map(content.seat, bots))), seed) as match,
            Recorder(path, rules) as recorder,
        ):
            while match.snapshot.tick < length and match.snapshot.phase != "over":
                recorder.add(match.step(), match.unseen() if unseen else None)
                self._commands.append({player.number: keys.command for _, (player, keys) in query(Player, Controls)})
                self._chance.append(match.select().random.getstate())
        self.replay = Replay(path)

    def player_at(self, frame):
        """One who can be taken over, if anyone can."""
        players = self.replay[frame].players
        return next((player for player in players if not why_not_take_over(self.replay, frame, player)), None)

    def first_difference(self, frame, length):
        """What first differs from the recording within so many ticks, as (ticks, part); or None."""
        with Takeover(self.replay, frame, self.player_at(frame), self.content).begin(0) as match:
            for later in range(frame, min(frame + length, len(self.replay))):
                if later == frame:
                    self._take_the_keys(match, frame)
                else:
                    self._unseat_bots(match)
                    match.step(self._commands[later])
                expected = _outline(self.replay[later])
                for part, value in _outline(match.snapshot).items():
                    if value != (approx(expected[part], abs=NEAR) if "places" in part else expected[part]):
                        return later - frame, part
        return None

    def _take_the_keys(self, match, frame):
        """With the buttons as they were held."""
        self._unseat_bots(match)
        for _, (player, controls) in query(Player, Controls):
            controls.command = self._commands[frame][player.number]
        for _, (player, body) in query(Player, Body):
            body.motion = self.replay[frame].fighters[player.number].motion
        match.select().random.setstate(self._chance[frame])

    def _unseat_bots(self, match):
        match.select()
        for entity, _ in query(Autopilot):
            remove(entity, Autopilot)


def _outline(snapshot):
    things = dict(snapshot.things)
    places = things.pop(Thing.__name__, {})
    return {
        "clock": (snapshot.tick, snapshot.phase, snapshot.clock),
        "score": (snapshot.score, snapshot.round, snapshot.winners),
        "players": [line._replace(bot="", colour="") for line in snapshot.players.values()],
        "fighters": [
            (it.player, it.health, it.armour, it.weapon, it.ammo, it.protected) for it in snapshot.fighters.values()
        ],
        "places": [figure for it in snapshot.fighters.values() for figure in it.motion.position],
        "shots": [(shot.owner, shot.weapon) for shot in snapshot.projectiles],
        "things": things,
        "things' places": [figure for _, row in sorted(places.items()) for figure in (row.x, row.y)],
    }
