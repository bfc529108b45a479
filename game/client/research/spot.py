"""Spot the bot: a Turing test for someone alone, on clips from their replays."""

from pathlib import Path
from random import Random

from components.errors import UserError
from game.client.replays.screen import ReplaysScreen
from game.client.research.judging import VERDICTS, Briefing, JudgeForm, copy_report_command, draw_scores
from game.client.research.spot_clip import ClipScreen
from game.client.shell.app import App
from game.client.shell.progress import ProgressScreen
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import WidgetMemory
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Cell, Ui
from game.common.tasks import Report
from game.replay import library
from game.study import clips
from game.study.clips import Clip, draw_clips
from game.study.figures import scores
from game.study.vote import CLIP, HUMAN, Vote
from game.study.votes import save_votes, studies_folder, votes_so_far

ROUND = 8
_STEPS = (
    f"Watch up to {ROUND} clips of {clips.SECONDS} seconds from your replays, with names and looks changed.",
    "Say whether the fighter that the camera follows is a person or a bot. A coin decides which you get.",
    "You may know your own play, so import some of your friends' replays for a fair test.",
)
_TOO_FEW = (
    f"It takes replays with {clips.SECONDS} seconds of both a person's and a bot's play that you have not yet judged. "
    "Play a match against bots, or import a friend's replay."
)


def votes_file() -> Path:
    return studies_folder() / "spot-the-bot.clips.csv"


class SpotScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.form = JudgeForm(app, app.settings.name)
        self.briefing = Briefing(app, _STEPS)
        self.chance = Random()
        self._waiting: list[Clip] = []
        self._cast: list[Vote] = []  # in this round; the answers come only at its end
        self._scores = scores(())

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Spot the bot", "Can you tell a bot from a person?")
        left, right = body.columns(1, 1, gap=20)
        if self._cast:
            self._draw_answers(ui, left)
            draw_scores(ui, ui.panel(right, "Taken for a person, in all your rounds"), self._scores)
            other = Button("Copy report command", lambda: copy_report_command(self.app, votes_file()))
        else:
            self.briefing.draw(ui, left)
            self.form.draw(ui, ui.panel(right, "About you"))
            other = Button("Replays", lambda: self.app.push(ReplaysScreen(self.app)))
        caption = "Another round" if self._cast else "Start"
        start = Button(caption, self._cut_clips, primary=True, enabled=self.form.complete)
        ui.buttons(footer, Button("Back", self.close), other, start)

    def on_drop(self, paths: list[Path]) -> None:
        for path in paths:
            library.import_replay(path)
        self.app.toast("Imported.")

    def _cut_clips(self) -> None:
        self.form.remember()
        judged = {vote.match for vote in self._own_votes()}

        def work(report: Report) -> list[Clip]:
            return draw_clips(library.saved(), judged, ROUND, self.chance)

        self.app.push(ProgressScreen(self.app, "Cutting clips", work, self._begin))

    def _own_votes(self) -> list[Vote]:
        judge = self.form.name.casefold()
        return [vote for vote in votes_so_far(votes_file(), CLIP) if vote.judge.casefold() == judge]

    def _begin(self, drawn: list[Clip]) -> None:
        if not drawn:
            raise UserError(_TOO_FEW)
        self._waiting = drawn
        self._cast = []
        self.memory = WidgetMemory()
        self._show_next()

    def _show_next(self) -> None:
        if self._waiting:
            title = f"Clip {len(self._cast) + 1} of {len(self._cast) + len(self._waiting)}"
            self.app.push(ClipScreen(self.app, self._waiting[0], title, self._vote))

    def _vote(self, screen: Screen, verdict: str, comment: str) -> None:
        """If the file cannot be written, the clip stays on screen to be voted on again."""
        vote = self._waiting[0].vote(self.form.name, self.form.experience, verdict, comment)
        save_votes(votes_file(), [vote])
        self._waiting.pop(0)
        self._cast.append(vote)
        self._scores = scores(self._own_votes())
        screen.close()
        self._show_next()

    def _draw_answers(self, ui: Ui, rect: Rect) -> None:
        heading, rest = ui.panel(rect).cut_top(56)
        right = sum(vote.right for vote in self._cast)
        ui.label(f"{right} of {len(self._cast)} right", heading, 38, style.ACCENT, weight="display")
        rows = [_answer_row(number, vote) for number, vote in enumerate(self._cast, 1)]
        ui.table("Answers", rest, ("Clip", "It was", "You said", ""), rows, (1, 5, 2, 1.6))


def _answer_row(number: int, vote: Vote) -> list[Cell]:
    truth = f"{vote.player}, a person" if vote.model == HUMAN else f"{vote.model}, a bot"
    outcome = ("Right", style.GOOD) if vote.right else ("Wrong", style.BAD)
    return [str(number), truth, VERDICTS[vote.vote], outcome]
