"""The scoreboard, the round and the counters, to and from a frame's rows."""

from collections.abc import Iterable, Mapping

from components.scoreboard import ENDLESS_LIVES, MOST_LIVES, PlayerView, RoundView
from components.specs.mode import ModeSpec
from components.specs.rule import COUNT_STEPS, LARGEST_COUNT, MAX_COUNTERS
from components.specs.zone import MAX_AREAS
from components.units import MAX_FIGHTERS
from game.net import rows
from game.net.bits import Field, Table, choice
from game.net.messages import Look
from game.net.rows import CounterRow, FrameTables, RoundRow, ScoreRow

TALLY = Field(0, 0xFFFF, 1)
TICK_FIELD = Field(-(1 << 31), 1 << 31, 7)
ROUND_TICK = Field(0, 1 << 28, 7)  # two months
SCORE = Field(-LARGEST_COUNT, LARGEST_COUNT, 1)
EXTRA_TIME = Field(-(1 << 23), 1 << 23, 7)  # over a day of ticks
PLAYER_SET = choice(1 << MAX_FIGHTERS)
UNNAMED = Look("", "#cccccc", "")  # until the roster, which travels apart from frames, has come


def as_bits(players: Iterable[int]) -> int:
    return sum(1 << player for player in players)


class StandingRows:
    """Counters are numbered by whose they are: each player's, and then the match's and each team's."""

    def __init__(self, mode: ModeSpec) -> None:
        self._roles = ["", *(name for name, role in mode.roles.items() if role)]
        self._counter_count = sum(map(bool, mode.counters.values()))
        fields = dict.fromkeys(ScoreRow._fields, TALLY) | {
            "side": choice(len(rows.SIDES)),
            "respawn_at": TICK_FIELD,
            "points": SCORE,
            "lives": Field(ENDLESS_LIVES, MOST_LIVES),
            "role": choice(len(self._roles)),
            "extra": choice(2),
            "checkpoint": choice(MAX_AREAS),
        }
        self.scores = Table(MAX_FIGHTERS, ScoreRow, **fields)
        self.round = Table(
            1,
            RoundRow,
            number=TALLY,
            began_at=ROUND_TICK,
            resumes_at=ROUND_TICK,
            extra_time=EXTRA_TIME,
            winners=PLAYER_SET,
        )
        value = Field(-LARGEST_COUNT * COUNT_STEPS, LARGEST_COUNT * COUNT_STEPS, 7)
        self.counters = Table((MAX_FIGHTERS + len(rows.SIDES)) * MAX_COUNTERS, CounterRow, value=value)

    def score_row(self, player: PlayerView, shots: int, hits: int) -> ScoreRow:
        return ScoreRow(
            rows.SIDES.index(player.team),
            player.kills,
            player.deaths,
            player.self_deaths,
            player.captures,
            shots,
            hits,
            player.respawn_at,
            player.points,
            player.lives,
            self._roles.index(player.role),
            player.extra,
            player.checkpoint,
        )

    def round_row(self, round: RoundView) -> RoundRow:
        return RoundRow(round.number, round.began_at, round.resumes_at, round.extra_time, as_bits(round.winners))

    def counter_rows(self, players: Mapping[int, PlayerView], round: RoundView) -> dict[int, CounterRow]:
        """Those that are not 0."""
        if not self._counter_count:
            return {}
        holders = {number: player.counters for number, player in players.items()}
        holders |= {MAX_FIGHTERS + rows.SIDES.index(team): values for team, values in round.counters.items()}
        return {
            holder * MAX_COUNTERS + place: self.counters.row(value * COUNT_STEPS)
            for holder, values in holders.items()
            for place, value in enumerate(values)
            if value
        }

    def players(self, tables: FrameTables, looks: Mapping[int, Look]) -> dict[int, PlayerView]:
        views = {}
        for number, row in sorted(tables.scores.items()):
            look = looks.get(number, UNNAMED)
            figures = row._asdict()
            side = rows.SIDES[figures.pop("side")]
            figures["role"] = self._roles[row.role]
            figures["extra"] = bool(row.extra)
            figures["counters"] = self._counters_of(number, tables)
            views[number] = PlayerView(number, look.name, side, look.colour, look.bot, crest=look.crest, **figures)
        return views

    def round_view(self, tables: FrameTables) -> RoundView:
        if not tables.round:
            return RoundView()
        row = tables.round[0]
        winners = tuple(number for number in sorted(tables.scores) if row.winners >> number & 1)
        teams = rows.SIDES if self._counter_count else ()
        counters = {team: self._counters_of(MAX_FIGHTERS + at, tables) for at, team in enumerate(teams)}
        return RoundView(row.number, row.began_at, row.resumes_at, winners, counters, row.extra_time)

    def _counters_of(self, holder: int, tables: FrameTables) -> tuple[float, ...]:
        found = (tables.counters.get(holder * MAX_COUNTERS + place) for place in range(self._counter_count))
        return tuple(row.value / COUNT_STEPS if row else 0.0 for row in found)
