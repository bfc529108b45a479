"""Someone who is cut off gets their seat back, and no one else can have it by asking."""

import pytest

from components.command import Command
from game.net import link, lobby
from game.net.admission import EntryRules
from game.net.identity import player_secret
from game.net.messages import Choose, Hello, Order
from tests.rigs.arena import rules_for
from tests.rigs.network import POOR
from tests.rigs.replays import ARENA

TEAM_MATCH = rules_for(ARENA, teams=True, time_limit=0)
ANN = Hello(name="Ann")
SECRET = b"Ann's computer"
BEFORE_AND_AFTER_IT_IS_NOTICED = [0, 3, link.TIMEOUT - 0.5, link.TIMEOUT + 2, 40]


@pytest.fixture
def match_with(host):
    """A match in which Ann has a score, and is seated after those named."""

    def start(*others, hello=ANN, line=None, **options):
        session = host(TEAM_MATCH, **options)
        for name in others:
            session.join(Hello(name=name, password=hello.password))
            session.run(0.2)
        ann = session.join(hello, line, machine="203.0.113.7", secret=SECRET)
        session.play()
        match = session.server.hosted.match
        match.restore_score(ann.client.match.player, seat_of(ann)._replace(kills=7, deaths=2, captures=1))
        session.run(0.5)
        return session, ann

    return start


def seat_of(guest):
    return guest.snapshot.players[guest.client.match.player]


def cut_off(session, guest, seconds):
    guest.stalled = True
    session.run(seconds)


def arrive(session, hello=ANN, **options):
    guest = session.join(hello, **options)
    session.until(lambda: guest.snapshot or guest.client.farewell)
    session.run(0.3)
    return guest


def names(session):
    return sorted(member.name for member in session.server.members)


@pytest.mark.parametrize("away", BEFORE_AND_AFTER_IT_IS_NOTICED)
@pytest.mark.parametrize(("others", "fighters"), [((), 4), (("Bo",), 0), (("Bo",), 6), (("Bo", "Cy"), 0)])
def test_rejoining_gives_the_same_seat_name_team_and_score(match_with, others, fighters, away):
    session, ann = match_with(*others, fighters=fighters)
    before = seat_of(ann)
    cut_off(session, ann, away)
    back = arrive(session, secret=SECRET)
    assert seat_of(back) == before
    assert back.client.welcome.name == "Ann"
    assert names(session) == sorted(["Ann", *others])
    assert "Ann" in [person.name for person in back.client.lobby.people]


def test_she_can_move_the_fighter_that_she_left_standing(match_with):
    session, ann = match_with("Bo")
    player = ann.client.match.player
    left_at = session.server.hosted.snapshot.fighters[player].motion.x
    cut_off(session, ann, 1)
    back = arrive(session, secret=SECRET)
    assert back.snapshot.fighters[player].motion.x == left_at
    back.command = Command(move=-1)
    session.run(0.5)
    assert session.server.hosted.snapshot.fighters[player].motion.x < left_at - 1


def test_someone_who_quit_the_game_and_started_it_again_has_their_score(match_with):
    session, ann = match_with("Bo")
    before = seat_of(ann)
    ann.client.close()
    assert seat_of(arrive(session, secret=SECRET)) == before


def test_she_has_her_team_again_though_a_newcomer_filled_it(match_with):
    session, ann = match_with("Bo", "Cy")
    before = seat_of(ann)
    cut_off(session, ann, 10)
    arrive(session, Hello(name="Di"))
    after = seat_of(arrive(session, secret=SECRET))
    assert after.team == before.team
    assert after.kills == 7


@pytest.mark.parametrize("away", [1, 10])
def test_the_command_that_she_first_joined_with_does_not_undo_her_change_of_side(match_with, away):
    session, ann = match_with(hello=Hello(name="Ann", side="red"), fighters=4)
    ann.client.say(Choose("blue", ready=False))
    session.run(1)
    cut_off(session, ann, away)
    assert seat_of(arrive(session, Hello(name="Ann", side="red"), secret=SECRET)).team == "blue"


@pytest.mark.parametrize("away", [1, 10])
def test_she_may_ask_for_the_other_side_as_she_comes_back(match_with, away):
    session, ann = match_with(fighters=4)
    cut_off(session, ann, away)
    assert seat_of(arrive(session, Hello(name="Ann", side="blue"), secret=SECRET)).team == "blue"


def test_her_own_ghost_does_not_make_the_server_full(match_with):
    session, ann = match_with("Bo", entry_rules=EntryRules(capacity=2))
    cut_off(session, ann, 1)
    assert seat_of(arrive(session, secret=SECRET)).kills == 7


def test_she_still_needs_the_password(match_with):
    session, ann = match_with("Bo", hello=Hello(name="Ann", password="pw"), entry_rules=EntryRules(password="pw"))
    cut_off(session, ann, 3)
    assert arrive(session, secret=SECRET).client.farewell.trouble == "password"


@pytest.mark.parametrize("secret", [b"", b"another computer", SECRET], ids=["none", "another", "a second window"])
def test_a_namesake_at_her_address_neither_takes_nor_kicks_her_while_she_plays(match_with, secret):
    session, ann = match_with("Bo", line=POOR)
    before = seat_of(ann)
    namesake = arrive(session, machine="203.0.113.7", secret=secret)
    session.run(3)
    assert seat_of(ann) == before
    assert seat_of(namesake).name == "Ann 2"
    assert seat_of(namesake).kills == 0


@pytest.mark.parametrize("away", [3, 10])
@pytest.mark.parametrize("secret", [b"", b"another computer"])
def test_a_namesake_gets_neither_her_name_nor_her_score_while_she_is_cut_off(match_with, secret, away):
    session, ann = match_with("Bo")
    cut_off(session, ann, away)
    namesake = arrive(session, machine="203.0.113.7", secret=secret)
    back = arrive(session, secret=SECRET)
    assert seat_of(namesake).name == "Ann 2"
    assert seat_of(namesake).kills == 0
    assert seat_of(back).name == "Ann"
    assert seat_of(back).kills == 7


def test_someone_else_at_her_computer_is_not_taken_for_her(match_with):
    session, ann = match_with("Bo")
    cut_off(session, ann, 3)
    assert seat_of(arrive(session, Hello(name="Cy"), secret=SECRET)).kills == 0


def test_a_game_that_could_save_no_secret_is_known_by_its_address(host):
    session = host()
    ann = session.join(ANN, machine="203.0.113.7")
    session.play()
    cut_off(session, ann, 1)
    arrive(session, machine="203.0.113.7")
    assert names(session) == ["Ann"]


def test_a_score_is_not_carried_into_the_next_match(match_with):
    session, ann = match_with("Bo")
    cut_off(session, ann, 10)
    session.server.order(Order("end"))
    session.server.order(Order("start"))
    assert seat_of(arrive(session, secret=SECRET)).kills == 0


def test_a_match_does_not_wait_for_ever_for_its_only_player(match_with):
    session, ann = match_with(fighters=2)
    cut_off(session, ann, lobby.WAIT_FOR_DROPPED + 1)
    assert session.server.hosted is None


def test_the_secret_outlives_the_program_and_differs_between_computers(monkeypatch, tmp_path):
    first = player_secret()
    assert player_secret() == first
    monkeypatch.setenv("GODASH_HOME", str(tmp_path / "another"))
    assert player_secret() not in (first, b"")
