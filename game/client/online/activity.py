"""The screens for an ordinary online game."""

from game.client.online.connection import Activities, Activity


def _screens() -> Activity:
    from game.client.online.lobby import LobbyScreen
    from game.client.online.open_match import OnlinePlayScreen  # it needs numba, which the menus do not wait for

    return Activity(LobbyScreen, OnlinePlayScreen, has_results=True)


PLAY: Activities = {"play": _screens}
