import pytest

from components.specs.rule import RoleSpec, RuleSpec
from systems.ai.habits.spotting import Glance, Spotter
from tests.rigs.arena import DrawnMatch

AIR = "." * 60
THINGS = ".R...r..............b.............................+.......B."
ROOM = "\n".join([*[AIR] * 14, "=" * 60, *[AIR] * 5, THINGS, "#" * 60])
FLOOR = 1.4375
SHELF = 8.4375


class Watched(DrawnMatch):
    """`them` is watched ten times a second, by one who stands well clear."""

    def __init__(self, **mode):
        self.spotter = None
        super().__init__(ROOM, teams=True, **mode)
        self.me, self.them = self.fighters
        self.me.stand(10, FLOOR)
        self.spotter = Spotter(1, self.match.arena.rules, self.match.arena.layout)
        self.found = []
        self.news = []
        self.wait(0.2)

    def wait(self, seconds=0.02):
        for _ in range(round(seconds * 50)):
            super().wait()
            now = self.match.snapshot
            if self.spotter:
                self.news += [(now.tick, event) for event in now.events]
                if now.tick % 5 == 0:
                    foes = {0: now.fighters[0].motion.position}
                    glance = Glance(now.tick, now.fighters.get(1), foes, now.flags, self.news, now.players[1].role)
                    self.found += self.spotter.watch(glance)
                    self.news = []

    def choices(self, habit):
        return [encounter.choice for encounter in self.found if encounter.habit == habit]


@pytest.mark.parametrize(
    ("keys", "choice"),
    [({"jump": True}, "up"), ({"down": True}, "down"), ({"move": -1}, "toward"), ({"move": 1}, "away"), ({}, "none")],
)
def test_the_answer_to_a_shot(keys, choice):
    scene = Watched()
    scene.them.stand(22, SHELF)
    scene.wait(0.2)
    scene.me.point(40).tap("fire")
    scene.wait(0.2)
    scene.them.hold(**keys)
    scene.wait(0.7)
    assert scene.choices("dodge") == [choice]


def test_a_shot_at_something_else_is_no_encounter():
    scene = Watched()
    scene.me.point(90).tap("fire")
    scene.wait(1)
    assert scene.found == []


@pytest.mark.parametrize(("seconds", "choice"), [(0.2, "early"), (0.6, "late")])
def test_the_timing_of_an_air_jump(seconds, choice):
    scene = Watched()
    scene.them.hold(jump=True)
    scene.wait(seconds)
    scene.them.hold(jump=False).hold(jump=True)
    scene.wait(0.2)
    assert scene.choices("air_jump") == [choice]


@pytest.mark.parametrize(
    ("own", "theirs", "choice"), [(FLOOR, SHELF, "high"), (FLOOR, FLOOR, "level"), (SHELF, FLOOR, "low")]
)
def test_a_burst_of_fire_is_one_attack(own, theirs, choice):
    scene = Watched()
    scene.me.stand(10, own)
    scene.them.stand(20, theirs).point_at(scene.me).hold(fire=True)
    scene.wait(1)
    assert scene.choices("attack") == [choice]


@pytest.mark.parametrize(("move", "height", "choice"), [(1, FLOOR, "health"), (1, SHELF, "away"), (0, FLOOR, "stay")])
def test_where_they_go_when_hurt(move, height, choice):
    scene = Watched()
    scene.me.stand(17, height)
    scene.them.stand(20, height)
    scene.me.point(0).hold(fire=True)
    scene.until(lambda: scene.them.health <= 60)
    scene.me.hold(fire=False)
    scene.them.hold(move=move)
    scene.wait(4)
    assert scene.choices("retreat") == [choice]


@pytest.mark.parametrize(("harm", "choices"), [(50, []), (90, ["stay"])])
def test_badly_hurt_goes_by_the_health_of_their_role(harm, choices):
    roles = {"tank": RoleSpec(health=200)}
    scene = Watched(roles=roles, rules={"deal": RuleSpec(each="spawn", do="become(tank)")})
    scene.me.stand(17, FLOOR)
    scene.them.stand(20, FLOOR)
    scene.me.point(0).hold(fire=True)
    scene.until(lambda: scene.them.health <= 200 - harm)
    scene.me.hold(fire=False)
    scene.wait(4)
    assert scene.choices("retreat") == choices


@pytest.mark.parametrize(("height", "choice"), [(FLOOR, "low"), (6.5, "middle"), (SHELF, "high")])
def test_the_route_of_a_flag_run(height, choice):
    scene = Watched(goal="captures")
    for x, y in ((1.5, FLOOR), (20, height), (30, height), (40, height), (58.5, FLOOR)):
        scene.them.stand(x, y)
        scene.wait(0.1)
    assert scene.choices("route") == [choice]
