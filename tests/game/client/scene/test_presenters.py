import sys
from dataclasses import dataclass

import numpy as np
import pytest

import components.seen
from components.catalogue import declarations
from components.seen import seen
from components.things import NO_THINGS
from components.units import BODY_HALF
from components.world.body import Body
from components.world.flag import Carried
from components.world.health import Health
from components.world.respawn import Gone
from components.world.thing import MAP_THINGS, Thing
from game.client.scene import Landscape, Scene, presenters, scenery_of
from game.client.scene.presenter_set import presenter_classes
from game.client.scene.presenters.thing import ThingPresenter
from systems.layout import read_layout
from systems.world import add, query, remove
from tests.rigs import arena

CRATE = MAP_THINGS[0]
CRATE_X = 12.5
FLOOR = 1.0
YARD = arena.field("......S.....c...........", floor="#" * 24, sky=10)
LANTERN_PRESENTER = f"""
from {__name__} import Lantern
from game.client.scene.frame_rows import sprite_row
from game.client.scene.presenter import Presenter

class LanternPresenter(Presenter):
    component = Lantern
    sprites = ("snowman",)

    def draw(self, out, row, subject):
        snowman = self.atlas.get("snowman").packed
        out.sprites.append(sprite_row(subject.x, subject.y + row.height, 0, 1, 1, 1, 1, 1, 1, snowman))
"""


@dataclass
class Lantern:
    height: float


class Yard:
    """A real match, and what its seen components add to the picture of the map."""

    def __init__(self, screenshots, picture=YARD, kind="crate", **settings):
        self.screenshots = screenshots
        settings["legend"] = {"c": kind}
        self.play = arena.DrawnMatch(picture, **settings)
        self.play.wait(0.3)
        rules = arena.rules_for(picture, **settings)
        self.scene = screenshots.keep(Scene(screenshots.window, screenshots.content, rules, "low"))
        self.bare_scene = screenshots.keep(Scene(screenshots.window, screenshots.content, rules, "low"))
        screenshots.look_at(CRATE_X, 3, 3)

    @property
    def things(self):
        return self.play.snapshot.things

    def entity(self, number=CRATE):
        self.play.match.select()
        return next(entity for entity, thing in query(Thing) if thing.number == number)

    def picture(self, before=None, alpha=1.0, dt=0.0):
        now = self.play.snapshot
        return self.screenshots.picture(lambda: self.scene.draw(before or now, now, alpha, dt, self.screenshots.camera))

    def bare(self, dt=0.0):
        empty = self.play.snapshot._replace(things=NO_THINGS)
        return self.screenshots.picture(lambda: self.bare_scene.draw(empty, empty, 1, dt, self.screenshots.camera))

    def drawn(self, before=None, alpha=1.0, dt=0.0):
        return (self.picture(before, alpha, dt) != self.bare(dt)).any(axis=2)

    def shows(self, x, y):
        return self.screenshots.around(self.drawn(), x, y).all()

    def corners(self, drawn):
        """The lower left and upper right of what is drawn."""
        rows, columns = np.nonzero(drawn)
        to_world = self.screenshots.camera.to_world
        return np.array([to_world(columns.min(), rows.min()), to_world(columns.max() + 1, rows.max() + 1)])

    def shoot_until(self, done):
        self.play.fighter.point(0).hold(fire=True)
        self.play.until(done)
        self.play.fighter.hold(fire=False)


@pytest.fixture
def yard(screenshots):
    return Yard(screenshots)


@pytest.fixture
def lanterns(tmp_path, monkeypatch):
    """A component that is seen, and its presenter's file, and nothing else."""
    monkeypatch.setattr(components.seen, "DECLARED", dict(declarations()))
    seen("height")(Lantern)
    (tmp_path / "lantern.py").write_text(LANTERN_PRESENTER)
    monkeypatch.setattr(presenters, "__path__", [*presenters.__path__, str(tmp_path)])
    yield
    sys.modules.pop(f"{presenters.__name__}.lantern", None)


def test_each_seen_component_has_one_presenter():
    drawn = [presenter.component.__name__ for presenter in presenter_classes()]
    assert sorted([*drawn, "NamedEffects"]) == sorted(declarations())  # effects change how the fighter itself is drawn


def test_a_new_component_on_a_thing_is_drawn_by_its_file_alone(lanterns, yard):
    lantern = Lantern(height=2)
    add(yard.entity(), lantern)
    yard.play.wait()
    assert yard.shows(CRATE_X, arena.GROUND + 2)
    lantern.height = 3.5
    yard.play.wait()
    assert not yard.shows(CRATE_X, arena.GROUND + 2)
    assert yard.shows(CRATE_X, arena.GROUND + 3.5)


def test_a_new_component_on_a_fighter_goes_where_they_go(lanterns, yard):
    fighter = yard.play.fighter
    add(fighter.entity, Lantern(height=3))
    yard.play.wait()
    assert yard.shows(fighter.x, fighter.y + 3)
    fighter.stand(16, arena.GROUND)
    yard.play.wait()
    assert yard.shows(16, fighter.y + 3)
    remove(fighter.entity, Lantern)
    yard.play.wait()
    assert not yard.shows(16, fighter.y + 3)


@pytest.mark.parametrize("kind", ["crate", "no_picture"])
def test_a_thing_with_a_body_stands_still_on_the_floor(screenshots, kind):
    yard = Yard(screenshots, kind=kind, things={"no_picture": {"body": {}}})
    corners = yard.corners(yard.drawn())
    (left, bottom), (right, _) = corners
    assert bottom == pytest.approx(FLOOR, abs=0.04)
    assert (left + right) / 2 == pytest.approx(CRATE_X, abs=0.04)
    assert (yard.corners(yard.drawn(dt=0.6)) == corners).all()


def test_a_pickup_bobs(screenshots):
    yard = Yard(screenshots, kind="armour")
    heights = [yard.corners(yard.drawn(dt=0.2)).mean(axis=0)[1] for _ in range(12)]
    assert np.ptp(heights) == pytest.approx(0.18, abs=0.04)


def test_a_pushed_crate_is_drawn_between_two_ticks_and_then_where_it_stops(yard):
    def drawn_x(*between):
        middle_x, _ = yard.corners(yard.drawn(*between)).mean(axis=0)
        return middle_x

    before = yard.play.snapshot
    body = dict(query(Body))[yard.entity()]
    body.push_x = 25
    yard.play.wait()
    moved = yard.things.of(Thing)[CRATE].x - CRATE_X
    assert moved > 0.2
    assert drawn_x(before, 0.25) == pytest.approx(CRATE_X + moved / 4, abs=0.03)
    assert drawn_x(before, 0.75) == pytest.approx(CRATE_X + moved * 3 / 4, abs=0.03)
    yard.play.wait(2)
    assert drawn_x() == pytest.approx(yard.things.of(Thing)[CRATE].x, abs=0.03)


def test_a_crate_has_a_bar_only_once_it_is_hurt_and_the_bar_shortens(yard):
    def lit_pixels(points):
        dict(query(Health))[yard.entity()].points = points
        yard.play.wait()
        above = yard.screenshots.around(yard.picture(), CRATE_X, FLOOR + 1.8, 0.62)
        return ((above[..., 0] > 240) & (above[..., 2] < 90)).sum()

    assert lit_pixels(30) == 0
    assert lit_pixels(10) / lit_pixels(20) == pytest.approx(0.58, abs=0.1)


def test_a_broken_crate_leaves_an_outline_at_home_and_its_loot_where_it_broke(yard):
    yard.shoot_until(lambda: CRATE in yard.things.of(Gone))
    yard.play.wait(1)
    loot = next(thing for thing in yard.things.of(Thing).values() if thing.kind == "health")
    assert yard.shows(loot.x, loot.y)
    yard.play.wait(15)
    (_, bottom), (_, top) = yard.corners(yard.drawn())
    assert (bottom, top) == pytest.approx((FLOOR, FLOOR + 1.1), abs=0.04)
    assert not yard.shows(CRATE_X, FLOOR + BODY_HALF)
    yard.play.wait(5)
    assert yard.shows(CRATE_X, FLOOR + BODY_HALF)


def test_the_outline_does_not_slide_home_from_where_the_crate_broke(yard):
    yard.shoot_until(lambda: yard.things.of(Health)[CRATE].points < 30)
    yard.play.wait(1)
    before = yard.play.snapshot
    yard.shoot_until(lambda: CRATE in yard.things.of(Gone))
    assert before.things.of(Thing)[CRATE].x > CRATE_X
    around = yard.screenshots.around
    assert (around(yard.picture(before, 0), CRATE_X, 1.5, 0.6) == around(yard.picture(), CRATE_X, 1.5, 0.6)).all()


def test_a_carried_flag_does_not_have_the_pickups_drawn_again(screenshots, monkeypatch):
    yard = Yard(screenshots, arena.field("R.r.B.......c......+..b.", floor="#" * 24), goal="captures", teams=True)
    yard.play.fighter.hold(move=1)
    yard.play.until(lambda: yard.things.of(Carried))
    yard.picture()
    drawn = []
    monkeypatch.setattr(ThingPresenter, "draw", lambda self, out, row, subject: drawn.append(row.kind))
    for _ in range(5):
        before = yard.play.snapshot
        yard.play.wait()
        yard.picture(before, 0.5, 0.02)
    assert drawn == []


def test_the_editor_shows_crates_flags_and_kinds_that_do_not_exist(screenshots):
    picture = arena.field("......S..R..c..x........", floor="#" * 24, sky=10)
    rules = arena.rules_for(picture, legend={"c": "crate", "x": "unheard_of"})
    theme = screenshots.content.theme("meadow")
    land = screenshots.keep(
        Landscape(screenshots.window, scenery_of(screenshots.content, read_layout(rules.map), theme, rules, "low"))
    )
    screenshots.look_at(CRATE_X, 3, 3)
    marked = screenshots.picture(lambda: land.draw(screenshots.camera, 0))
    bare = screenshots.picture(lambda: land.draw(screenshots.camera, 0, markers=False))
    for place in ((10.2, 3.1), (CRATE_X, 1.5), (15.5, 1.5)):
        assert (screenshots.around(marked, *place) != screenshots.around(bare, *place)).any(), place
