"""A component that only this file knows of reaches snapshots, clients, replays and bots by its declaration."""

import math
import pickle
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pytest

from components import seen as declaring
from components.catalogue import declarations
from components.config import Seat
from components.seen import Audience, PlayerNumber, seen
from components.world.thing import MAP_THINGS, Thing
from game.net.director import Director
from game.net.messages import Hello
from game.replay.reader import Replay
from systems.players import player_entities
from systems.world import add, query
from tests.rigs.arena import DrawnMatch, field, rules_for
from tests.rigs.bots import BotMatch, bot_spec
from tests.rigs.network import POOR, SimulatedSession
from tests.rigs.replays import record

# Two fighters and a pickup within a screen of each other, and one of each far away.
HALL = field(".S..+..S" + "." * 80 + "+..S", floor="#" * 100)
NEAR_THING, FAR_THING = MAP_THINGS[:2]
ME, NEAR_PLAYER, FAR_PLAYER = range(3)
EVERYBODY = {ME, NEAR_PLAYER, FAR_PLAYER, NEAR_THING, FAR_THING}
TOLD = {
    Audience.EVERYONE: EVERYBODY,
    Audience.ONLOOKERS: {ME, NEAR_PLAYER, NEAR_THING},
    Audience.ITS_PLAYER: {ME},
}


@dataclass
class Charge:
    level: int = -70_000
    share: float = 0.25
    lit: bool = True
    label: str = "Ünï"
    mood: Literal["calm", "angry"] = "angry"
    owner: PlayerNumber | None = FAR_PLAYER
    secret: int = 99


SEEN_FIELDS = ("level", "share", "lit", "label", "mood", "owner")
AS_SEEN = (-70_000, 0.25, True, "Ünï", "angry", 2)


@pytest.fixture
def declare(monkeypatch):
    monkeypatch.setattr(declaring, "DECLARED", dict(declarations()))
    return lambda audience=Audience.ONLOOKERS: seen(*SEEN_FIELDS, by=audience)(Charge)


def charge_everybody(match):
    match.select()
    for entity in (*player_entities().values(), *(entity for entity, _ in query(Thing))):
        add(entity, Charge())


def test_a_snapshot_has_the_seen_fields_and_follows_their_changes(declare):
    declare()
    scene = DrawnMatch(HALL)
    charge_everybody(scene.match)
    scene.wait()
    assert scene.snapshot.things.of(Charge) == dict.fromkeys(EVERYBODY, AS_SEEN)
    scene.fighter.part(Charge).level = 3
    scene.wait()
    assert scene.snapshot.things.of(Charge)[ME].level == 3
    assert pickle.loads(pickle.dumps(scene.snapshot)) == scene.snapshot


def test_a_replay_has_them(declare, tmp_path):
    declare()
    scene = DrawnMatch(HALL)
    charge_everybody(scene.match)
    played = []
    for level in range(70):
        scene.fighter.part(Charge).level = level
        played.append(scene.match.step())
    replay = Replay(record(tmp_path / "charged.gdreplay", scene.match.arena.rules, played))
    assert [snapshot.things for snapshot in replay] == [snapshot.things for snapshot in played]


@pytest.mark.parametrize("audience", Audience)
def test_a_bot_knows_those_that_its_audience_allows(declare, audience):
    declare(audience)
    scene = BotMatch(HALL, {ME: bot_spec(do="wait")})
    charge_everybody(scene.match)
    scene.wait(1)
    assert scene.mind.seen.things.of(Charge) == dict.fromkeys(TOLD[audience], AS_SEEN)


@pytest.fixture
def online(request):
    """Gives a function that starts a match in which everybody is charged, with one player and one spectator."""

    def start():
        session = SimulatedSession(Director())
        request.addfinalizer(session.close)
        player = session.join(Hello(), POOR)
        spectator = session.join(Hello(), POOR)
        session.until(lambda: player.client.welcome and spectator.client.welcome)
        hosted = session.server.start(rules_for(HALL), seed=0)
        for number, x in enumerate((1.5, 7.5, 91.5)):
            hosted.add(Seat("P"), session.member(player) if number == ME else None)
            hosted.match.place(number, x, 1.5)
        hosted.watch(session.member(spectator))
        charge_everybody(hosted.match)
        session.run(3)
        return session, hosted, player, spectator

    return start


@pytest.mark.parametrize("audience", Audience)
def test_a_client_is_sent_those_that_its_audience_allows_and_a_spectator_all(declare, audience, online):
    declare(audience)
    _, _, player, spectator = online()
    assert player.snapshot.things.of(Charge) == dict.fromkeys(TOLD[audience], AS_SEEN)
    assert spectator.snapshot.things.of(Charge) == dict.fromkeys(EVERYBODY, AS_SEEN)


def test_a_client_forgets_that_of_a_player_who_has_left(declare, online):
    declare()
    session, hosted, player, _ = online()
    hosted.remove(NEAR_PLAYER)
    session.run(1)
    assert player.snapshot.things.of(Charge).keys() == {ME, NEAR_THING}


def test_a_spectator_who_takes_a_seat_is_left_none_of_the_others_secrets(declare, online):
    declare(Audience.ITS_PLAYER)
    session, hosted, _, spectator = online()
    hosted.hand_over(NEAR_PLAYER, Seat("P"), session.member(spectator))
    session.run(1)
    assert spectator.snapshot.things.of(Charge).keys() == {NEAR_PLAYER}


def test_players_named_in_them_are_renumbered_for_an_anonymous_clip(declare):
    declare()
    scene = DrawnMatch(HALL)
    scene.match.select()
    add(scene.fighter.entity, Charge())
    scene.wait()
    renumbered = scene.snapshot.things.renumbered(lambda player: player + 5).of(Charge)
    assert renumbered.keys() == {ME + 5}
    assert renumbered[ME + 5].owner == 7


def test_a_value_with_no_bound_or_with_a_line_break_is_no_damage_to_a_replay(declare, tmp_path):
    declare()
    scene = DrawnMatch(HALL)
    add(scene.fighter.entity, Charge(level=10**12, share=math.inf, label="two\nlines"))
    played = scene.match.step()
    assert Replay(record(tmp_path / "odd.gdreplay", scene.match.arena.rules, [played]))[0].things == played.things


def test_a_field_that_could_not_be_sent_is_refused_where_it_is_declared():
    @dataclass
    class Bag:
        contents: list[int]

    with pytest.raises(TypeError, match="`contents` cannot be seen"):
        seen("contents")(Bag)


FUSE_EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "component"
BURN_A_FUSE = """
import sys
import components.world, systems
components.world.__path__.append(sys.argv[1] + "/world")
systems.__path__.append(sys.argv[1] + "/systems")

import esper
from components.world.fuse import Fuse
from game.content.rules import playable
from systems.fuses import Fuses
from tests.rigs.arena import DrawnMatch, field

candle = {"fuse": {"seconds": 2}, "drops": {"thing": "armour"}}
scene = DrawnMatch(field(".S..c"), legend={"c": "candle"}, things={"candle": candle})
playable(scene.match.arena.rules)
if not esper.get_processor(Fuses):
    esper.add_processor(Fuses())
scene.wait(0.5)
print(*scene.snapshot.things.of(Fuse).values())
print(scene.until(lambda: scene.things("armour")))
"""


def test_the_manuals_new_component_works_from_its_files_alone():
    command = [sys.executable, "-c", BURN_A_FUSE, FUSE_EXAMPLE]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, cwd=FUSE_EXAMPLE.parents[2]).stdout
    assert printed.splitlines() == ["Fuse(ticks_left=75)", "1.5"]


@pytest.mark.parametrize("file", sorted(FUSE_EXAMPLE.glob("*/*.py")), ids=lambda file: file.parent.name)
def test_the_manual_quotes_it_exactly(file):
    code = file.read_text("utf-8")
    page = (FUSE_EXAMPLE.parents[1] / "architecture.md").read_text("utf-8")
    assert code[code.index("\nclass ") :] in page
