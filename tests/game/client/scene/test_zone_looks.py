"""How zones, and fighters whom rules move, are drawn."""

from components.layout import Area
from game.client.scene.bounds import Bounds
from game.client.scene.colours import fighter_colour, rgb
from game.client.scene.frame_rows import FrameRows
from game.client.scene.interpolation import position
from game.client.scene.zone_looks import ZoneLooks
from game.client.scene.zone_rows import draw_ring
from tests.rigs.modes import RuledMatch

HOLD = {"hold": {"each": "second", "for": "alone_in(hill)", "do": "score"}}


def looks(scene, viewer=0):
    return list(ZoneLooks(scene.match.arena.rules.mode).all_in(scene.snapshot, viewer).values())


def enter(scene, player, look):
    scene.match.place(player, look.area.x, 1.5)
    scene.wait(0.04)


def test_a_hill_takes_its_holders_colour_until_an_enemy_contests_it():
    scene = RuledMatch(HOLD, zones={"hill": {"width": 2, "colour": "#123456"}})
    scene.match.place(1, 39, 1.5)
    enter(scene, 0, *looks(scene))
    assert looks(scene)[0].colour == fighter_colour(scene.snapshot.players[0])
    enter(scene, 2, *looks(scene))
    [hill] = looks(scene)
    assert hill.is_contested
    assert hill.colour == rgb("#123456")


def test_a_hill_warns_for_its_last_five_seconds():
    scene = RuledMatch(HOLD, zones={"hill": {"width": 2, "moves_every": 6}})
    assert not looks(scene)[0].is_about_to_move
    scene.wait(1.1)
    assert looks(scene)[0].is_about_to_move


def test_only_a_fighters_next_checkpoint_is_bright():
    scene = RuledMatch({}, zones={"gate": {"place": "course", "count": 3, "in_order": True, "width": 2}}, fighters=1)
    enter(scene, 0, looks(scene)[0])
    assert [look.is_faint for look in looks(scene)] == [True, False, True]


def test_the_storm_covers_just_what_is_in_view_and_outside_the_ring():
    [ring] = looks(RuledMatch({}, zones={"ring": {"closes_in": 10}}))
    rows = FrameRows()
    draw_ring(rows, ring._replace(area=Area(0, 0, 5, 50)), Bounds(0, 0, 20, 10), now=0)
    assert [memoryview(row).cast("f")[:4].tolist() for row in rows.washes] == [[5, 0, 20, 10]]


def test_a_fighter_whom_a_rule_moves_does_not_slide_there():
    scene = RuledMatch({"home": ("seconds(0.1)", "move_to(hill)")}, zones={"hill": {"width": 2}}, fighters=1)
    scene.match.place(0, 39, 1.5)
    while scene.snapshot.fighters[0].motion.x > 38:
        before = scene.snapshot
        scene.wait()
    assert position(before, scene.snapshot, 0, alpha=0.1) == scene.snapshot.fighters[0].motion.position
