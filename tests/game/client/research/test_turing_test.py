"""The Turing test, in the window."""

import time
from contextlib import closing

import pytest

from game.client.menus.host import HostScreen
from game.client.menus.join import ACTIVITIES
from game.client.online.connection import OnlineScreen, Visit
from game.client.research.turing_test import host as study_host
from game.client.research.turing_test.match import StudyMatchScreen
from game.net.admission import EntryRules
from game.net.client import Client
from game.net.dialling import dial
from game.net.messages import Hello
from game.study.messages import Finished, Playing
from game.study.vote import Vote
from game.study.votes import read_votes, save_votes, studies_folder
from tests.rigs.judges import ScriptedJudge, SimulatedStudy, short_plan
from tests.rigs.network import SERVER
from tools.bench.guest import Guest


def test_a_whole_study_hosted_from_the_menu_over_real_sockets(driver, monkeypatch):
    monkeypatch.setattr(study_host, "plan_from", lambda *_: short_plan(fighters=3, mixes=(2,), countdown=1))
    driver.app.settings.remembered |= {"host.port": "0", "host.reach": "127.0.0.1"}
    driver.app.settings.name = "Ada"
    driver.show(HostScreen(driver.app))
    driver.click("Turing test")
    assert "A new study: about 30 minutes" in driver.text
    driver.click("Host")
    driver.until(lambda: "A little" in driver.widgets)
    friend = ScriptedJudge(Guest(dial(driver.top.online.process.opened.address, Hello())), "Bo")

    def see(text):
        def seen():
            time.sleep(0.04)
            friend.guest.frame(time.perf_counter(), 0.05)
            friend.attend()
            return text in driver.text

        driver.until(seen, dt=0.05)

    with closing(friend.client):
        driver.click("A little")
        driver.click("Take part")
        see("2 of 2")
        driver.click("Ready")
        see("You are Player")
        own = driver.top.session.player
        see("This was you")
        driver.click("Bot", 0)
        driver.click("What gave them away? (optional)")
        driver.type("never moved")
        driver.click("Bot", 1)
        driver.click("Hand in")
        see("1 of 2 were right")
    votes = read_votes(studies_folder() / "turing-test.votes.csv").votes
    first, second = sorted((vote for vote in votes if vote.judge == "Ada"), key=lambda vote: vote.shown_as)
    assert first.vote == "bot"
    assert first.experience == "little"
    assert first.comment == "never moved"
    assert second.comment == ""
    assert {first.player, second.player} == {"Bo", "dummy 1"}
    assert len(votes) == 4
    assert [vote.shown_as for vote in votes if vote.player == "Ada"] == [f"Player{own + 1}"]


def test_a_judge_sits_one_match_out_and_plays_the_other(driver, tmp_path):
    with closing(SimulatedStudy(tmp_path / "votes.csv", ["Bo"], mixes=(1,), repeats=2, fighters=16)) as session:
        session.study._wanted = 2
        client = Client(session.port(), SERVER, Hello(name="Ada"), session.network.now)
        driver.show(OnlineScreen(driver.app, client, Visit(SERVER), ACTIVITIES, clock=lambda: session.network.now))
        seen = set()
        for _ in range(200):
            session.run(0.15)
            driver.frames(dt=0.15)
            seen |= {*driver.ui.texts, type(driver.top)}
            if "Take part" in driver.ui.texts:
                driver.click("Never")
                driver.click("Take part")
            elif "Ready" in driver.widgets:
                driver.click("Ready")
            elif "Human or bot?" in driver.text:
                assert "Hand in" not in driver.widgets
                driver.top.ballot._votes = dict.fromkeys(driver.top.ballot._votes, "bot")
                driver.frames()
                driver.click("Hand in")
            elif isinstance(getattr(driver.top, "stage", None), Finished):
                break
        assert {"You sit this one out", StudyMatchScreen, "15 of 15 were right"} <= seen


def test_when_a_judge_is_missing_the_host_is_told_and_can_end_it(driver, tmp_path, home):
    (home / "mods/nerf/bots").mkdir(parents=True)
    (home / "mods/nerf/bots/dummy.yaml").write_text("extends: dummy\nvariation: 0")
    with closing(
        SimulatedStudy(tmp_path / "votes.csv", ["Bo"], entry_rules=EntryRules(host_key="key"), mixes=(2,), repeats=2)
    ) as session:
        client = Client(session.port(), SERVER, Hello(name="Ada", host_key="key"), session.network.now)
        driver.show(OnlineScreen(driver.app, client, Visit(SERVER), ACTIVITIES, clock=lambda: session.network.now))

        def see(text):
            driver.until(lambda: session.run(0.15) or text in driver.text, dt=0.15)

        see("Take part")
        driver.click("Never")
        driver.click("Take part")
        see("2 of 2")
        driver.click("Ready")
        driver.until(lambda: session.run(0.15) or isinstance(session.judges[0].stage, Playing), dt=0.15)
        session.judges[0].client.close()
        see("Human or bot?")
        for fighter in range(3):
            driver.click("Bot", fighter)
        driver.click("Hand in")
        see("Ready for the next match?")
        driver.click("Ready")
        see("Waiting for someone")
        driver.click("End the study")
        driver.click("End it")
        see("The study is over")
        assert "Mods: nerf (mod " in driver.text


@pytest.mark.parametrize("place", ["SPACE", "MOUSE_LEFT"])
def test_jumping_or_firing_on_as_the_match_ends_casts_no_vote(driver, tmp_path, place):
    with closing(SimulatedStudy(tmp_path / "votes.csv", mixes=(1,), fighters=2)) as session:
        client = Client(session.port(), SERVER, Hello(name="Ada"), session.network.now)
        driver.show(OnlineScreen(driver.app, client, Visit(SERVER), ACTIVITIES, clock=lambda: session.network.now))

        def until(condition):
            driver.until(lambda: session.run(0.15) or condition(), dt=0.15)

        until(lambda: "Take part" in driver.text)
        driver.click("Never")
        driver.click("Take part")
        until(lambda: "1 of 1" in driver.text)
        driver.click("Ready")
        until(lambda: isinstance(driver.top, StudyMatchScreen))
        until(lambda: driver.press(place) or "Human or bot?" in driver.text)
        verdict = driver.rect("Bot")
        driver.point(verdict.cx, verdict.cy)
        for _ in range(8):
            driver.press(place)
            session.run(0.25)
            driver.frames(dt=0.25)
        assert session.study.box.votes == []
        driver.frames(4, dt=0.25)
        driver.click("Bot")
        until(lambda: session.study.box.votes)


def test_a_finished_study_cannot_be_hosted_again_under_its_name(driver):
    votes = [Vote(str(n), "Ada", "Bo", "human", "bot", people=str(n % 4 + 1)) for n in range(12)]
    screen = driver.show(study_host.StudyHostScreen(driver.app))
    for cast, words in ((votes[:5], "7 of 12 matches left"), (votes, "is complete")):
        save_votes(screen.votes_file, cast)
        screen.on_return()
        driver.frames()
        assert words in driver.text.replace("\n", " ")
    assert "Host" not in driver.widgets
