from itertools import pairwise

import pytest

from components.config import MatchConfig, Seat
from game.coaching.even_match import EvenMatch
from game.coaching.levels import RUNGS, bot_at
from game.match import Match
from tests.rigs.arena import Puppet, rules_for

# The fighters start in cells of their own, so that only the test brings them together.
CELLS = """
    .....X.....X.....X.....
    ..r..X..b..X..r..X..b..
    #######################
"""


@pytest.fixture
def ladder(content):
    return [content.bot(rung) for rung in RUNGS]


class ScriptedDuel:
    def __init__(self, content, ladder, bots, level=None, **mode):
        seats = Seat("Me"), *map(content.seat, bots)
        self.match = Match(MatchConfig(rules_for(CELLS, health=10, respawn_time=0.5, **mode), seats), 1)
        self.even = EvenMatch(self.match, 0, ladder, level)
        self.me = Puppet(self, 0)

    def step(self, count=1):
        for _ in range(count):
            self.even.after_step(self.match.step({0: self.me.command}))

    def win(self, bot=1):
        kills = self.me.kills
        self.match.place(0, 1, 1.5)
        self.match.place(bot, 2, 1.5)
        self.me.point(0).tap("fire")
        self.step(30)
        assert self.me.kills == kills + 1

    def lose(self):
        deaths = self.me.deaths
        while self.me.deaths == deaths:
            self.match.place(0, 1, 1.5)
            self.match.place(1, 3, 1.4375)
            self.step(10)
        self.step(30)

    def reaction(self, bot=1):
        return self.match.bot(bot).spec.senses.reaction


def test_a_level_between_two_tiers_is_between_them_in_every_figure(ladder):
    casual = ladder[2]
    regular = ladder[3]
    half = bot_at(ladder, 2.5)
    assert half.senses.reaction == pytest.approx((casual.senses.reaction + regular.senses.reaction) / 2)
    assert half.hands.tremor == pytest.approx((casual.hands.tremor + regular.hands.tremor) / 2)
    assert bot_at(ladder, 0).hands == ladder[0].hands
    assert bot_at(ladder, 5).hands == ladder[5].hands


def test_bots_start_at_the_level_kept_from_before(content, ladder):
    bout = ScriptedDuel(content, ladder, ["casual"], level=4)
    assert bout.reaction() == pytest.approx(ladder[4].senses.reaction)
    assert bout.match.snapshot.players[1].bot == "veteran"
    assert bout.match.snapshot.players[1].name == "Rival"


def test_bots_sharpen_as_the_player_wins_up_to_ace(content, ladder):
    bout = ScriptedDuel(content, ladder, ["casual"])
    reactions = []
    for _ in range(6):
        reactions.append(bout.reaction())
        bout.win()
    assert reactions[0] > reactions[1] > reactions[2]
    assert bout.reaction() == pytest.approx(ladder[5].senses.reaction)
    assert bout.even.level > 3


def test_a_bot_that_never_dies_eases_off_too(content, ladder):
    bout = ScriptedDuel(content, ladder, ["casual"])
    bout.lose()
    bout.lose()
    assert bout.reaction() > ladder[1].senses.reaction
    assert bout.even.level < 1.5
    assert bout.match.snapshot.players[1].kills == 2


def test_team_mates_get_no_handicap_and_characters_are_left_alone(content, ladder):
    bout = ScriptedDuel(content, ladder, ["casual", "casual", "classic"], teams=True)
    classic = bout.match.bot(3)
    bout.win()
    bout.lose()
    assert bout.match.bot(3) is classic
    assert bout.even.bot_levels[2] == pytest.approx(bout.even.level, abs=0.05)


def test_a_bot_that_is_put_back_by_a_reload_slides_again(content, ladder):
    bout = ScriptedDuel(content, ladder, ["casual"], level=5)
    bout.win()
    bout.match.change_seat(1, content.seat("casual"))
    bout.win()
    assert bout.reaction() == pytest.approx(ladder[5].senses.reaction)


def test_each_rung_is_quicker_and_steadier_than_the_one_below(ladder):
    for below, above in pairwise(ladder):
        assert above.senses.reaction <= below.senses.reaction
        assert above.hands.tremor <= below.hands.tremor
        assert above.hands.click_time <= below.hands.click_time


def test_a_lead_is_pulled_back_where_there_are_teams_but_fighters_are_scored(content, ladder):
    duel = ScriptedDuel(content, ladder, ["casual"], teams=True, scoring="fighters")
    duel.win()
    assert duel.even.bot_levels[1] > duel.even.level


def test_the_bots_that_a_mode_brings_in_keep_their_level(content, ladder):
    with Match(MatchConfig(content.rules("grove", "waves").with_mode(countdown=0), (Seat("Me"),)), 1) as match:
        for _ in range(60):
            match.step()
        assert len(match.snapshot.players) == 3
        assert EvenMatch(match, 0, ladder).bot_levels == {}
