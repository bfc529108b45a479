import logging

from game.net.console import Console


def test_a_kick_on_an_empty_server_says_that_no_one_is_there(host, caplog, monkeypatch):
    monkeypatch.setattr("game.common.terminal.Terminal.__init__", lambda *_: None)
    server = host().server
    with caplog.at_level(logging.INFO, "game.net"):
        Console(server, server.director)._carry_out("kick", "Nobody")
    assert caplog.messages == ["No one is here."]
