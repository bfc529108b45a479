import pytest

from components.config import MatchConfig
from components.events import FlagChanged
from components.units import TEAMS
from game.headless.simulation import headless, simulate
from tests.rigs.bots import BotMatch, bot_spec, content, hall

# Players 0 to 2 are red, and 3 is blue.
FIELD = hall(".R...r.r.r" + "." * 60 + "b........B.")


def flag_match(bots, **settings):
    return BotMatch(
        FIELD,
        {player: bot_spec(**changes) for player, changes in bots.items()},
        teams=True,
        goal="captures",
        **settings,
    )


def posts(scene):
    return [bot.mind.team_play.post for bot in scene.bots.values()]


def test_a_third_of_the_team_defends():
    scene = flag_match({0: {}, 1: {}, 2: {}})
    scene.wait(1.5)
    assert [bot.role for bot in scene.bots.values()] == ["attack", "attack", "defend"]


def test_a_bot_with_a_role_of_its_own_frees_the_others():
    scene = flag_match({0: {"tactics": {"role": "defend"}}, 1: {}, 2: {}})
    scene.wait(1.5)
    assert posts(scene) == ["defend", "attack", "attack"]


def test_bots_fill_the_role_that_a_person_leaves_open():
    scene = flag_match({1: {"do": "wait"}, 2: {"do": "wait"}})
    scene.wait(9)
    assert posts(scene) == ["attack", "attack"]
    scene.fighter.stand(60, 1.5)
    scene.wait(3)
    assert posts(scene) == ["attack", "defend"]


def test_orders_are_obeyed_until_lifted_or_their_giver_leaves():
    scene = flag_match({1: {}}, weapons=())
    bot = scene.bot
    body = scene.fighters[1]
    scene.fighter.stand(40, 1.5)
    scene.wait(0.4)
    bot.order("follow", 0)
    scene.wait(5)
    assert bot.role == "follow"
    assert abs(body.x - 40) < 7
    bot.order("defend", 0)
    scene.wait(5)
    assert bot.role == "defend"
    assert body.x < 18
    scene.match.remove_player(0)
    scene.wait(1)
    assert bot.ordered == ""


@pytest.mark.parametrize("name", ["ace", "boar", "classic"])
@pytest.mark.parametrize(("order", "near"), [("follow", 7), ("defend", 20)])
def test_orders_are_obeyed_without_flags_too(name, order, near):
    scene = BotMatch(hall(".r" + "." * 50 + "r."), {0: bot_spec(name)}, teams=True)
    scene.wait(0.6)
    scene.bot.order(order, 1)
    scene.wait(5)
    assert min(scene.sample(2, lambda: abs(scene.fighter.x - 52.5))) < near


def test_it_kills_the_thief_and_returns_its_flag():
    scene = flag_match({2: {}})
    scene.fighters[3].stand(1.5, 1.5)
    scene.wait()
    scene.fighters[3].stand(60, 1.5)
    scene.until(lambda: scene.bot.role == "chase", 1)
    scene.until(lambda: scene.seen(FlagChanged, team="red", news="returned", by=2), 25)


def test_it_escorts_a_carrier():
    scene = flag_match({1: {"tactics": {"role": "attack"}}}, weapons=())
    scene.fighter.stand(79.5, 1.5)
    scene.wait()
    scene.fighter.stand(40, 1.5)
    scene.wait(5)
    assert scene.bot.role == "escort"
    assert abs(scene.fighters[1].x - 40) < 7


@pytest.mark.parametrize("name", ["classic", "rookie", "boar", "heron"])
def test_unopposed_it_captures(name):
    scene = BotMatch(hall(".R.r" + "." * 30 + "B."), {0: bot_spec(name)}, teams=True, goal="captures")
    scene.until(lambda: scene.fighter.captures, 20)


def test_both_teams_take_flags_on_a_shipped_map_and_nobody_is_stuck():
    rules = content().rules("divide", "ctf")
    rules = rules.with_mode(time_limit=120)
    names = ("gibbon", "toad", "magpie", "parrot")
    takers = set()
    seats = tuple(content().seat(name, TEAMS[number % 2]) for number, name in enumerate(names))

    def watch(snapshot):
        takers.update(flag.team for flag in snapshot.flags if flag.state == "carried")

    result = simulate(headless(MatchConfig(rules, seats)), 1, [watch])
    assert takers == set(TEAMS)
    assert sum(player["stuck_seconds"] for player in result["players"]) < 1.8


def test_a_follower_leaves_a_still_leader_to_hunt_a_carrier_that_it_has_seen():
    scene = flag_match({1: {"name": "casual"}})
    thief = scene.fighters[3]
    scene.bot.order("follow", 0)
    thief.stand(1.5, 1.5)
    scene.until(lambda: scene.bot.role == "chase", 1)
    thief.stand(70, 1.5)
    scene.until(lambda: scene.seen(FlagChanged, team="red", news="returned", by=1), 30)
    scene.until(lambda: scene.bot.role == "follow", 1)


def test_a_follower_goes_out_to_meet_an_enemy_in_view():
    scene = flag_match({1: {"name": "casual"}})
    scene.bot.order("follow", 0)
    scene.fighters[3].stand(26, 1.5)
    assert max(scene.sample(4, lambda: scene.fighters[1].x)) > 13
    assert scene.fighters[1].hits
