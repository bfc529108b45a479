from components.config import MatchConfig, Seat
from game.coaching.coach import Coach
from game.coaching.profiles import add_match, load_profile, profile_path
from game.match import Match
from tests.rigs.scripted_players import HALL, ScriptedPlayer


def practise(content, seconds, bot="adaptive", **options):
    rules = content.rules(HALL, content.mode("dm").model_copy(update={"countdown": 0, "health": 1000}))
    match = Match(MatchConfig(rules, (Seat("Zoë"), content.seat(bot))), 1)
    player = ScriptedPlayer(0, "jump", 1)
    coach = Coach(match, 0, **options)
    for _ in range(seconds * 50):
        coach.after_step(match.step({0: player.act(match.snapshot)}))
    coach.finish()
    coach.finish()  # a second call must not count the match again
    return coach, match.bot(1).mind.learner


def test_the_player_is_told_their_habit_and_the_next_bot_already_knows_it(content):
    coach, _ = practise(content, 20)
    count = coach.counts["dodge"]["up"]
    total = coach.counts["dodge"].total()
    remark = next(remark for remark in coach.remarks() if remark.topic == "dodge")
    assert remark.text.startswith(f"When shot at, you jumped {count} times of {total}.")
    assert remark.examples[0].words == "When shot at, you jumped."
    profile = load_profile("Zoë")
    assert profile.matches == 1
    assert profile.counts["dodge"]["up"] == count
    assert "up" in profile.notes["dodge"]

    add_match("Zoë", {}, {"route": ["low"] * 6}, None)
    _, briefed = practise(content, 5)
    assert briefed.forecast(0, "route").choice == "low"
    _, stranger = practise(content, 5, saved=False)
    assert stranger.forecast(0, "route") is None


def test_only_what_a_learning_bot_saw_is_passed_on_to_others(content):
    practise(content, 16, bot="regular")
    profile = load_profile("Zoë")
    assert profile.counts
    assert not profile.notes


def test_an_unsaved_match_leaves_no_profile(content):
    coach, _ = practise(content, 16, saved=False)
    assert coach.counts
    assert not profile_path("Zoë").exists()


def test_play_goes_on_beside_a_damaged_profile(content):
    add_match("Zoë", {}, {}, None)
    profile_path("Zoë").write_text("{")
    coach, _ = practise(content, 16)
    assert "damaged" in coach.problem
    assert profile_path("Zoë").read_text() == "{"


def test_a_match_is_added_to_the_name_that_the_player_ends_it_with(content):
    rules = content.rules(HALL, content.mode("dm").model_copy(update={"countdown": 0, "health": 1000}))
    with Match(MatchConfig(rules, (Seat("Zoë"), content.seat("adaptive"))), 1) as match:
        player = ScriptedPlayer(0, "jump", 1)
        coach = Coach(match, 0)
        match.change_seat(0, Seat("Ann"))
        for _ in range(20 * 50):
            coach.after_step(match.step({0: player.act(match.snapshot)}))
    coach.finish()
    assert load_profile("Ann").matches == 1
    assert load_profile("Zoë").matches == 0
