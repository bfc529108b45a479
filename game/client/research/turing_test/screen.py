"""A judge's way through a Turing test: signing in, waiting, playing, voting and the results."""

from functools import partial

from game.client.online.connection import OnlineScreen
from game.client.online.preparing import draw_preparing
from game.client.research.judging import Briefing, JudgeForm, copy_report_command
from game.client.research.turing_test.ballot import Ballot
from game.client.research.turing_test.panels import clock, draw_head_count, draw_notice, draw_results, wants_more_people
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import WidgetMemory
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.text import plain_text
from game.net.messages import MAX_CHAT, Order
from game.study import messages
from game.study.messages import (
    Between,
    Finished,
    Gathering,
    Playing,
    Ready,
    SignIn,
    Signing,
    Stage,
    Stalled,
    VotesUnsaved,
    Voting,
)

_STEPS = (
    "Play short matches under a name and look that change each time. Any of the others may be a bot: all, or none.",
    "After each match, mark every other fighter as human or bot.",
    "You will sit some matches out. Keep quiet, and look at no one else's screen.",
)
_KEPT = "The host keeps your name, this answer, your votes and comments, and may keep replays."
_HURRY = 15  # seconds


class StudyScreen(Screen):
    def __init__(self, online: OnlineScreen) -> None:
        super().__init__(online.app)
        assert online.client.welcome
        self.online = online
        self.client = online.client
        self.welcome = online.client.welcome
        self.stage: Stage = Signing()
        self.form = JudgeForm(self.app, self.welcome.name)
        self.briefing = Briefing(self.app, _STEPS)
        self.ballot: Ballot | None = None

    def update(self, dt: float) -> None:
        while self.client.extras:
            if stage := messages.stage_in(self.client.extras.popleft()):
                self._enter(stage)
        if self.ballot:
            self.ballot.update(dt)

    def draw(self, ui: Ui) -> None:
        stage = self.stage
        match stage:
            case Signing():
                self._draw_signing(ui, stage)
            case Gathering():
                self._draw_gathering(ui, stage)
            case Voting():
                self._draw_voting(ui, stage)
            case Between():
                self._draw_between(ui, stage)
            case Stalled():
                self._draw_stalled(ui, stage)
            case Playing(seated=True):
                self._draw_notice(ui, _which_match(stage), "Get ready", "Your match is starting.")
            case Playing():
                text = "Please keep quiet, and stay for the next one."
                self._draw_notice(ui, _which_match(stage), "You sit this one out", text, clock(stage.seconds_left))
            case VotesUnsaved():
                text = f"{plain_text(stage.why, MAX_CHAT)}. If the host has the votes file open, close it."
                self._draw_notice(ui, "", "The votes cannot be saved", f"{text} The study then goes on by itself.")
            case Finished():
                self._draw_results(ui, stage)

    def back(self) -> None:
        if self.online.process:
            self._ask_to_leave(f"You are the host, so {_if_the_host_leaves(self.stage)}")
        elif isinstance(self.stage, Signing | Finished):
            self.online.close()
        else:
            self._ask_to_leave("Your votes so far are kept. You can join again under the same name.")

    def _ask_to_leave(self, warning: str) -> None:
        self.app.ask("Leave the study?", warning, Button("Leave", self.online.close), Button("Stay"))

    def _ask_to_end(self) -> None:
        end = Button("End it", partial(self.client.say, Order("end")))
        self.app.ask("End the study?", "Voting closes, and everyone sees the results so far.", end, Button("Go on"))

    def _sign_in(self) -> None:
        self.form.remember()
        self.client.say(SignIn(self.form.name, self.form.experience).wrapped())

    def _say_ready(self, choice: Ready) -> None:
        self.client.say(choice.wrapped())

    def _enter(self, stage: Stage) -> None:
        if type(stage) is not type(self.stage):
            self.memory = WidgetMemory()
            if isinstance(stage, Between) and isinstance(self.stage, Playing):
                self.app.audio.play("notice")  # for someone who looked away while sitting out
        if not isinstance(stage, Voting):
            self.ballot = None
        elif not self.ballot or self.ballot.match != stage.match:
            self.ballot = Ballot(self.app, self.client, stage)
        self.stage = stage

    def _page(self, ui: Ui, note: str = "") -> tuple[Rect, Rect]:
        notes = []
        if self.online.process:
            notes.append(f"Friends join at {self.online.invitation}")
        if note:
            notes.append(note)
        return ui.page(self.welcome.title, "  ·  ".join(notes))

    def _buttons(self, ui: Ui, footer: Rect, *others: Button) -> None:
        ui.buttons(footer, Button("Leave", self.back), *others)

    def _ready_button(self, ready: bool) -> Button:
        return Button("Not ready" if ready else "Ready", partial(self._say_ready, Ready(not ready)), primary=True)

    def _draw_signing(self, ui: Ui, stage: Signing) -> None:
        body, footer = self._page(ui)
        left, right = body.columns(1, 1, gap=20)
        self.briefing.draw(ui, left)
        rest = self.form.draw(ui, ui.panel(right, "About you"))
        ui.paragraph(_KEPT, rest.cut_bottom(46).piece, style.SMALL, style.MUTED)
        if stage.refused and stage.refused == self.form.name:
            text = "Someone here has that name. If it was you before a crash, try again in a few seconds."
            ui.paragraph(text, rest, style.SMALL, style.BAD)
        self._buttons(ui, footer, Button("Take part", self._sign_in, primary=True, enabled=self.form.complete))

    def _draw_gathering(self, ui: Ui, stage: Gathering) -> None:
        body, footer = self._page(ui)
        left, right = body.columns(1, 1, gap=20)
        self.briefing.draw(ui, left)
        inside = ui.panel(right)
        draw_head_count(ui, inside, stage)
        news = self.client.preparing if self.client.preparing.doing else self.online.fetcher.news
        if news.doing:
            draw_preparing(ui, inside.cut_bottom(44).piece, news)
        buttons = []
        if wants_more_people(stage):
            buttons.append(Button(f"Start with {stage.here}", partial(self._say_ready, Ready(short_handed=True))))
        buttons.append(self._ready_button(stage.choice.ready))
        self._buttons(ui, footer, *buttons)

    def _draw_voting(self, ui: Ui, stage: Voting) -> None:
        assert self.ballot
        body, footer = ui.page("Human or bot?", _which_match(stage))
        self.ballot.draw(ui, body)
        colour = style.BAD if stage.seconds_left <= _HURRY else style.MUTED
        ui.label(f"{clock(stage.seconds_left)} left to vote", footer, colour=colour, align="centre")
        can_hand_in = self.ballot.complete and not self.ballot.handed_in
        self._buttons(ui, footer, Button("Hand in", self.ballot.hand_in, primary=True, enabled=can_hand_in))

    def _draw_between(self, ui: Ui, stage: Between) -> None:
        body, footer = self._page(ui, f"{stage.played} of {stage.planned} matches played")
        if stage.played >= stage.planned:
            words = "That was the last match", "The results follow when the voting has closed."
        elif stage.ready:
            words = "You are ready", "The next match begins when everyone is."
        else:
            words = "Ready for the next match?", "You find out whether you are in it when it begins."
        draw_notice(ui, body, *words)
        self._draw_choices(ui, footer, stage)

    def _draw_stalled(self, ui: Ui, stage: Stalled) -> None:
        body, footer = self._page(ui, f"{stage.played} of {stage.planned} matches played")
        who = "you end" if self.welcome.is_host else "the host ends"
        text = f"Someone has left, lost their connection or is not ready. The study waits for them, unless {who} it."
        draw_notice(ui, body, "Waiting for someone", text)
        self._draw_choices(ui, footer, Between(stage.played, stage.planned, ready=True))

    def _draw_choices(self, ui: Ui, footer: Rect, stage: Between) -> None:
        buttons = []
        if self.welcome.is_host:
            buttons.append(Button("End the study", self._ask_to_end))
        if stage.played < stage.planned:
            buttons.append(self._ready_button(stage.ready))
        self._buttons(ui, footer, *buttons)

    def _draw_notice(self, ui: Ui, note: str, heading: str, text: str, figure: str = "") -> None:
        body, footer = self._page(ui, note)
        draw_notice(ui, body, heading, text, figure)
        self._buttons(ui, footer)

    def _draw_results(self, ui: Ui, stage: Finished) -> None:
        body, footer = ui.page(self.welcome.title, "The study is over. Thank you!")
        draw_results(ui, body, stage)
        buttons = []
        if self.online.process:
            buttons.append(Button("Copy report command", partial(copy_report_command, self.app, stage.votes_file)))
        self._buttons(ui, footer, *buttons)


def _which_match(stage: Playing | Voting) -> str:
    return f"Match {stage.place} of up to {stage.planned}"


def _if_the_host_leaves(stage: Stage) -> str:
    match stage:
        case VotesUnsaved():
            return "it stops for everyone, and the votes that could not be saved are lost."
        case Finished():
            return "the results close for everyone."
        case _:
            return "it stops for everyone. Host it under the same name to go on."
