"""The screens for a server that runs a Turing test."""

from game.client.online.connection import Activities, Activity


def _screens() -> Activity:
    from game.client.research.turing_test.match import StudyMatchScreen  # it needs numba, which the menus do not
    from game.client.research.turing_test.screen import StudyScreen

    return Activity(StudyScreen, StudyMatchScreen, has_results=False)


STUDY: Activities = {"study": _screens}
