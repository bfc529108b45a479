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

TEAMS = rules_for(ARENA, teams=True, time_limit=0)
ANN = Hello(name="Ann")
SECRET = b"Ann's computer"
BEFORE_AND_AFTER_IT_IS_NOTICED = [0, 3, link.TIMEOUT - 0.5, link.TIMEOUT + 2, 40]


@pytest.fixture
def match_with(host):
    """A match in which Ann has a score, and is seated after those named."""

    def start(*others, hello=ANN, line=None, **options):
        party = host(TEAMS, **options)
        for name in others:
            party.join(Hello(name=name, password=hello.password))
            party.run(0.2)
        ann = party.join(hello, line, machine="203.0.113.7", secret=SECRET)
        party.play()
        match = party.server.hosted.match
        match.restore_score(ann.client.match.player, seat_of(ann)._replace(kills=7, deaths=2, captures=1))
        party.run(0.5)
        return party, ann

    return start


def seat_of(guest):
    return guest.snapshot.players[guest.client.match.player]


def cut_off(party, guest, seconds):
    guest.stalled = True
    party.run(seconds)


def arrive(party, hello=ANN, **options):
    guest = party.join(hello, **options)
    party.until(lambda: guest.snapshot or guest.client.farewell)
    party.run(0.3)
    return guest


def names(party):
    return sorted(member.name for member in party.server.members)


@pytest.mark.parametrize("away", BEFORE_AND_AFTER_IT_IS_NOTICED)
@pytest.mark.parametrize(("others", "fighters"), [((), 4), (("Bo",), 0), (("Bo",), 6), (("Bo", "Cy"), 0)])
def test_rejoining_gives_the_same_seat_name_team_and_score(match_with, others, fighters, away):
    party, ann = match_with(*others, fighters=fighters)
    before = seat_of(ann)
    cut_off(party, ann, away)
    back = arrive(party, secret=SECRET)
    assert seat_of(back) == before
    assert back.client.welcome.name == "Ann"
    assert names(party) == sorted(["Ann", *others])
    assert "Ann" in [person.name for person in back.client.lobby.people]


def test_she_can_move_the_fighter_that_she_left_standing(match_with):
    party, ann = match_with("Bo")
    player = ann.client.match.player
    left_at = party.server.hosted.snapshot.fighters[player].motion.x
    cut_off(party, ann, 1)
    back = arrive(party, secret=SECRET)
    assert back.snapshot.fighters[player].motion.x == left_at
    back.command = Command(move=-1)
    party.run(0.5)
    assert party.server.hosted.snapshot.fighters[player].motion.x < left_at - 1


def test_someone_who_quit_the_game_and_started_it_again_has_their_score(match_with):
    party, ann = match_with("Bo")
    before = seat_of(ann)
    ann.client.close()
    assert seat_of(arrive(party, secret=SECRET)) == before


def test_she_has_her_team_again_though_a_newcomer_filled_it(match_with):
    party, ann = match_with("Bo", "Cy")
    before = seat_of(ann)
    cut_off(party, ann, 10)
    arrive(party, Hello(name="Di"))
    after = seat_of(arrive(party, secret=SECRET))
    assert after.team == before.team
    assert after.kills == 7


@pytest.mark.parametrize("away", [1, 10])
def test_the_command_that_she_first_joined_with_does_not_undo_her_change_of_side(match_with, away):
    party, ann = match_with(hello=Hello(name="Ann", side="red"), fighters=4)
    ann.client.say(Choose("blue", ready=False))
    party.run(1)
    cut_off(party, ann, away)
    assert seat_of(arrive(party, Hello(name="Ann", side="red"), secret=SECRET)).team == "blue"


@pytest.mark.parametrize("away", [1, 10])
def test_she_may_ask_for_the_other_side_as_she_comes_back(match_with, away):
    party, ann = match_with(fighters=4)
    cut_off(party, ann, away)
    assert seat_of(arrive(party, Hello(name="Ann", side="blue"), secret=SECRET)).team == "blue"


def test_her_own_ghost_does_not_make_the_server_full(match_with):
    party, ann = match_with("Bo", door=EntryRules(capacity=2))
    cut_off(party, ann, 1)
    assert seat_of(arrive(party, secret=SECRET)).kills == 7


def test_she_still_needs_the_password(match_with):
    party, ann = match_with("Bo", hello=Hello(name="Ann", password="pw"), door=EntryRules(password="pw"))
    cut_off(party, ann, 3)
    assert arrive(party, secret=SECRET).client.farewell.trouble == "password"


@pytest.mark.parametrize("secret", [b"", b"another computer", SECRET], ids=["none", "another", "a second window"])
def test_a_namesake_at_her_address_neither_takes_nor_kicks_her_while_she_plays(match_with, secret):
    party, ann = match_with("Bo", line=POOR)
    before = seat_of(ann)
    namesake = arrive(party, machine="203.0.113.7", secret=secret)
    party.run(3)
    assert seat_of(ann) == before
    assert seat_of(namesake).name == "Ann 2"
    assert seat_of(namesake).kills == 0


@pytest.mark.parametrize("away", [3, 10])
@pytest.mark.parametrize("secret", [b"", b"another computer"])
def test_a_namesake_gets_neither_her_name_nor_her_score_while_she_is_cut_off(match_with, secret, away):
    party, ann = match_with("Bo")
    cut_off(party, ann, away)
    namesake = arrive(party, machine="203.0.113.7", secret=secret)
    back = arrive(party, secret=SECRET)
    assert seat_of(namesake).name == "Ann 2"
    assert seat_of(namesake).kills == 0
    assert seat_of(back).name == "Ann"
    assert seat_of(back).kills == 7


def test_someone_else_at_her_computer_is_not_taken_for_her(match_with):
    party, ann = match_with("Bo")
    cut_off(party, ann, 3)
    assert seat_of(arrive(party, Hello(name="Cy"), secret=SECRET)).kills == 0


def test_a_game_that_could_save_no_secret_is_known_by_its_address(host):
    party = host()
    ann = party.join(ANN, machine="203.0.113.7")
    party.play()
    cut_off(party, ann, 1)
    arrive(party, machine="203.0.113.7")
    assert names(party) == ["Ann"]


def test_a_score_is_not_carried_into_the_next_match(match_with):
    party, ann = match_with("Bo")
    cut_off(party, ann, 10)
    party.server.order(Order("end"))
    party.server.order(Order("start"))
    assert seat_of(arrive(party, secret=SECRET)).kills == 0


def test_a_match_does_not_wait_for_ever_for_its_only_player(match_with):
    party, ann = match_with(fighters=2)
    cut_off(party, ann, lobby.WAIT_FOR_DROPPED + 1)
    assert party.server.hosted is None


def test_the_secret_outlives_the_program_and_differs_between_computers(monkeypatch, tmp_path):
    first = player_secret()
    assert player_secret() == first
    monkeypatch.setenv("GODASH_HOME", str(tmp_path / "another"))
    assert player_secret() not in (first, b"")
