import pytest

from components.config import MatchConfig, Seat
from components.errors import UserError
from components.world.effects import EffectBook
from game.clone.cloning import clone
from game.clone.knobs import KNOBS
from game.clone.play_log import PlayLog
from game.clone.recorded_play import gather
from game.clone.style import style_of
from game.content import load_content
from game.match import Match
from game.replay.recorder import Recorder
from systems.ai.traits import within_range
from tests.rigs.arena import DrawnMatch, rules_for
from tests.rigs.bots import bot_spec, content, hall
from tests.rigs.fuzzing import SAMPLES
from tools.cli import main

ROOM = hall("..S...........S.............S..............S..", height=12)
ODD = {"moves": {"forbid": ["hook"], "dash": -0.5}, "hands": {"click_time": 0.6}, "tactics": {"hook_enemies": 0}}


def record(path, seconds, names=("Zoë: <1>", "Other"), partial=False):
    rules = rules_for(ROOM, time_limit=0)
    specs = bot_spec("regular", **ODD), bot_spec("casual")
    seats = tuple(Seat(name, bot="bot", spec=spec) for name, spec in zip(names, specs, strict=True))
    with Match(MatchConfig(rules, seats), 1) as match, Recorder(path, rules, partial=partial) as recorder:
        for _ in range(seconds * 50):
            recorder.add(match.step())
    return path


def ignore(_share):
    pass


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    return record(tmp_path_factory.mktemp("replays") / "long.gdreplay", 110)


def test_a_clone_takes_on_its_players_ways_and_joins_the_bots(replay, home):
    (home / "mods/mine/bots").mkdir(parents=True)
    earlier = home / "mods/mine/bots/zo_1_clone.yaml"
    earlier.write_text("extends: ace\n")
    path = clone([replay], " ZOË: <1>", load_content(), None, ignore, trials=3)
    bot = load_content().bot(path.stem)
    assert bot.name == "Zoë: <1> clone 2"
    assert earlier.read_text() == "extends: ace\n"
    assert bot.moves.forbid == ("hook",)
    assert bot.moves.dash < 0.1
    assert bot.hands.click_time > 0.3
    assert bot.variation == 0
    assert len(bot.trails[0].squares.splitlines()) > 10


def test_too_little_play_says_how_much_more_is_needed(tmp_path, capsys):
    short = str(record(tmp_path / "short.gdreplay", 2))
    assert main(["clone", short, short, "--player", "other"]) == 1
    assert "play 88 s more" in capsys.readouterr().err


def test_play_adds_up_across_replays(tmp_path):
    with pytest.raises(UserError, match="has 3 s"):
        gather([record(tmp_path / "a.gdreplay", 1), record(tmp_path / "b.gdreplay", 2)], "Other", ignore)


@pytest.mark.parametrize(
    ("player", "settings", "message"),
    [
        ("Nobody", {}, "the players are Other, Zoë"),
        ("Twin", {"names": ("Twin", "twin")}, "'#0' or '#1'"),
        ("#1", {"names": ("Twin", "twin")}, "twin has 1 s"),
        ("Other", {"partial": True}, "online"),
    ],
)
def test_a_player_who_cannot_be_cloned_gets_the_reason(tmp_path, player, settings, message):
    with pytest.raises(UserError, match=message):
        gather([record(tmp_path / "a.gdreplay", 1, **settings)], player, ignore)


def test_a_style_holds_the_figures_of_a_scripted_player():
    scene = DrawnMatch(hall("..........S.......S..", height=4), health=1000)
    log = PlayLog()
    me = scene.fighter.point(180 if scene.fighter.x > 15 else 0)
    shuffle = (0, 1, 0, -1)  # each for 5 ticks
    for tick in range(500):
        me.hold(fire=tick % 20 == 0, move=shuffle[tick // 5 % len(shuffle)])
        scene.wait()
        log.add(scene.match.snapshot, 0)
    style = style_of([log], scene.match.arena.rules.mode)
    expected = {"click_gap": 0.4, "click_spread": 0, "key_hold": 0.1, "standing_in_fights": 0.5, "ground_share": 1}
    assert {name: style[name] for name in expected} == pytest.approx(expected, abs=1e-9)
    assert style["accuracy"] == 1
    assert style["shots of blaster"] == 1
    assert style["jump"] == 0
    assert "hook_hold" not in style


@pytest.mark.parametrize("knob", KNOBS, ids=lambda knob: knob.field)
def test_no_turn_of_a_knob_leaves_the_legal_range(knob):
    kind = type(getattr(content().bot("ace"), knob.part))
    assert knob.stops in (tuple(sorted(knob.stops)), tuple(sorted(knob.stops, reverse=True)))
    for stops in (-99, 99):
        setting = knob.turned(0.1, stops)
        assert within_range(kind, knob.field, setting) == setting


def test_a_clone_from_the_first_release_still_loads():
    bot = content().bot(SAMPLES / "clone-1.yaml")
    assert bot.variation == 0
    assert bot.trails[0].map == "Belfry"


def test_time_in_which_no_key_works_is_not_learned_from():
    scene = DrawnMatch(".S.\n###", effects={"frozen": {"helpless": True}})
    scene.fighter.put_under("frozen", seconds=0.5)
    log = PlayLog()
    for _ in range(50):
        log.add(scene.match.step(), 0, EffectBook(scene.match.arena.rules.effects))
    assert log.ticks == 26
