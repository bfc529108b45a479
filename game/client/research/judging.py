"""What the screens of the Turing test and of "Spot the bot" share."""

from collections.abc import Sequence

from components.colours import FIGHTER_COLOURS
from game.client.scene import pictures
from game.client.scene.colours import rgb
from game.client.shell.app import App
from game.client.shell.settings import MAX_NAME
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.quoting import quoted
from game.common.text import plain_text, plural
from game.study.messages import EXPERIENCE, MAX_COMMENT, Score
from game.study.vote import BOT, HUMAN
from game.study.vote_rows import tidy_name

VERDICTS = {HUMAN: "Human", BOT: "Bot"}


class JudgeForm:
    """Who is judging, and how much they have played. It is remembered for next time."""

    def __init__(self, app: App, name: str) -> None:
        self._app = app
        self._name = app.settings.remembered.get("study.name", name)
        self.experience = app.settings.remembered.get("study.experience", "")

    @property
    def name(self) -> str:
        return tidy_name(self._name, MAX_NAME)

    @property
    def complete(self) -> bool:
        return bool(self.name) and self.experience in EXPERIENCE

    def draw(self, ui: Ui, rect: Rect) -> Rect:
        """Gives the room that is left."""
        name, rect = rect.cut_top(style.ROW, 20)
        question, rect = rect.cut_top(30)
        self._name = ui.field("Your name", name, self._name, MAX_NAME)
        ui.label("How much have you played games like this?", question, colour=style.MUTED)
        answers = list(EXPERIENCE)
        for first in range(0, len(answers), 2):
            pair = answers[first : first + 2]
            row, rect = rect.cut_top(style.ROW, 6)
            self.experience = ui.tabs(row, self.experience, pair, EXPERIENCE.__getitem__)
        return rect.cut_top(4).rest

    def remember(self) -> None:
        self._app.settings.remembered |= {"study.name": self.name, "study.experience": self.experience}
        self._app.save_settings()


class Briefing:
    """Numbered steps, over a line-up of suspects."""

    def __init__(self, app: App, steps: Sequence[str]) -> None:
        self._steps = steps
        self._suspects = [pictures.portrait(app.content, rgb(FIGHTER_COLOURS[n]), "", 216, n) for n in range(4)]

    def draw(self, ui: Ui, rect: Rect) -> None:
        line_up, rect = ui.panel(rect, "How it works").cut_bottom(116)
        for suspect, place in zip(self._suspects, line_up.inset(20, 0).columns(1, 1, 1, 1), strict=True):
            ui.icon(suspect, place)
            ui.text("?", place.cx, place.y - 14, 30, style.ACCENT, "centre", "display")
        for number, step in enumerate(self._steps, 1):
            badge, text = rect.cut_left(34, 14)
            ui.circle(badge.cx, badge.y + 14, 16, style.CONTROL)
            ui.text(str(number), badge.cx, badge.y + 14, 18, style.ACCENT, "centre", "display")
            rect = rect.cut_top(ui.paragraph(step, text), 18).rest


def draw_verdict(ui: Ui, rect: Rect, vote: str) -> str:
    return ui.tabs(rect, vote, list(VERDICTS), VERDICTS.__getitem__)


def draw_comment(ui: Ui, rect: Rect, comment: str) -> str:
    return ui.field("", rect, comment, MAX_COMMENT, "What gave them away? (optional)")


def draw_scores(ui: Ui, rect: Rect, scores: Sequence[Score]) -> None:
    """How often each model was taken for a person."""
    note, rect = rect.cut_bottom(44)
    with ui.scrolling("Scores", rect, len(scores) * 76) as content:
        for score, row in zip(scores, content.rows(66), strict=False):
            words, line = row.cut_top(30, 8)
            colour = style.GOOD if score.model == HUMAN else style.COOL
            figure, name = words.cut_right(250)
            ui.label("People" if score.model == HUMAN else plain_text(score.model, 60), name, colour=colour)
            ui.label(f"{score.value:.0%} of {plural(score.votes, 'vote')}", figure, align="right")
            track = line.inset(9, 0).cut_top(10).piece
            ui.rect(track, style.WELL, 5)
            span = track._replace(x=track.x + track.w * score.low, w=track.w * (score.high - score.low))
            ui.rect(span, style.faded(colour, 0.45), 5)
            ui.circle(track.x + track.w * score.value, track.cy, 9, colour)
    ui.paragraph("Each band is a 95% interval. Where two overlap, the gap may be luck.", note, style.SMALL, style.MUTED)


def copy_report_command(app: App, votes_file: object) -> None:
    app.window.set_clipboard_text(f"godash study report {quoted(votes_file)} --html report.html")
    app.toast("Copied. Paste it into a terminal for the full report.")
