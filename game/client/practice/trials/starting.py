"""Opening a trial."""

from functools import partial

from game.client.practice.trials.choice import TrialChoice, record_book
from game.client.shell.app import App
from game.client.shell.progress import ProgressScreen
from game.trials.trial import TimeTrial


def start_trial(app: App, choice: TrialChoice) -> None:
    """Gets it ready in a worker, then plays it on top of the present screen."""

    def play(trial: TimeTrial) -> None:
        from game.client.practice.trials.screen import TrialScreen  # it needs numba, which the menu does not wait for

        choice.remember(app.settings)
        app.push(TrialScreen(app, choice, trial, partial(start_trial, app)))

    work = partial(choice.load, app.content, record_book(app).bests())
    app.push(ProgressScreen(app, "Getting ready", work, play))
