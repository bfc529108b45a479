"""A judge's way through a Turing test: signing in, waiting, playing, voting and the results."""

from typing import TYPE_CHECKING

from components.units import TICK_RATE
from game.client.online.match import OnlineMatchScreen
from game.client.online.preparing import draw_preparing
from game.client.play.hud.look import clock_text, name_colour, plate
from game.client.research.study_ballot import Ballot
from game.client.research.study_views import Briefing, JudgeForm, copy_report_command, draw_scores
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.focus import WidgetMemory
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.text import plain_text
from game.content.provenance import NO_MODS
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

if TYPE_CHECKING:
    from game.client.online.connection import OnlineScreen

_STEPS = (
    "Play short matches under a name and look that change each time. Any of the others may be a bot: all, or none.",
    "After each match, mark every other fighter as human or bot.",
    "You will sit some matches out. Keep quiet, and look at no one else's screen.",
)
_KEPT = "The host keeps your name, this answer, your votes and comments, and may keep replays."
_HOST_LEAVES: dict[type | None, str] = {
    None: "it stops for everyone. Host it under the same name to go on.",
    VotesUnsaved: "it stops for everyone, and the votes that could not be saved are lost.",
    Finished: "the results close for everyone.",
}
_HURRY = 15  # seconds


class StudyScreen(Screen):
    def __init__(self, online: "OnlineScreen") -> None:
        super().__init__(online.app)
        assert online.client.welcome
        self.online = online
        self.client = online.client
        self.welcome = online.client.welcome
        self.stage: Stage = Signing()
        self.form, self.briefing = JudgeForm(self.app, self.welcome.name), Briefing(self.app, _STEPS)
        self.ballot: Ballot | None = None

    def update(self, dt: float) -> None:
        while self.client.extras:
            if stage := messages.stage_in(self.client.extras.popleft()):
                self._enter(stage)
        if self.ballot:
            self.ballot.update(dt)

    def draw(self, ui: Ui) -> None:
        match stage := self.stage:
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
                self._draw_notice(ui, _place(stage), "Get ready", "Your match is starting.")
            case Playing():
                text = "Please keep quiet, and stay for the next one."
                self._draw_notice(ui, _place(stage), "You sit this one out", text, _clock(stage.seconds_left))
            case VotesUnsaved():
                text = f"{plain_text(stage.why, MAX_CHAT)}. If the host has the votes file open, close it."
                self._draw_notice(ui, "", "The votes cannot be saved", f"{text} The study then goes on by itself.")
            case Finished():
                self._draw_results(ui, stage)

    def back(self) -> None:
        if self.online.process:
            text = f"You are the host, so {_HOST_LEAVES.get(type(self.stage), _HOST_LEAVES[None])}"
        elif isinstance(self.stage, Signing | Finished):
            return self.online.close()
        else:
            text = "Your votes so far are kept. You can join again under the same name."
        return self.app.ask("Leave the study?", text, {"Leave": self.online.close, "Stay": None})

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
        invitation = f"Friends join at {self.online.invitation}" if self.online.process else ""
        return ui.page(self.welcome.title, "  ·  ".join(filter(None, (invitation, note))))

    def _buttons(self, ui: Ui, footer: Rect, *labels: str, primary: str = "", off: bool = False) -> str:
        pressed = ui.buttons(footer, "Leave", *labels, primary=primary, disabled=[primary] * off)
        if pressed == "Leave":
            self.back()
        return "" if pressed == "Leave" else pressed

    def _draw_signing(self, ui: Ui, stage: Signing) -> None:
        body, footer = self._page(ui)
        left, right = body.columns(1, 1, gap=20)
        self.briefing.draw(ui, left)
        rest = self.form.draw(ui, ui.panel(right, "About you"))
        ui.paragraph(_KEPT, rest.cut_bottom(46)[0], style.SMALL, style.MUTED)
        if stage.refused and stage.refused == self.form.name:
            text = "Someone here has that name. If it was you before a crash, try again in a few seconds."
            ui.paragraph(text, rest, style.SMALL, style.BAD)
        if self._buttons(ui, footer, "Take part", primary="Take part", off=not self.form.complete):
            self.form.remember()
            self.client.say(SignIn(self.form.name, self.form.experience).wrapped())

    def _draw_gathering(self, ui: Ui, stage: Gathering) -> None:
        body, footer = self._page(ui)
        left, right = body.columns(1, 1, gap=20)
        self.briefing.draw(ui, left)
        inside = ui.panel(right)
        ui.label(f"{stage.here} of {stage.wanted}", inside.moved(0, -120), 84, style.ACCENT, "centre", "display")
        ui.label("people are here", inside.moved(0, -55), style.LARGE, align="centre")
        length = f"Up to {stage.planned} matches of {_clock(stage.seconds)}."
        done = f" {stage.played} played so far." * bool(stage.played)
        ui.label(length + done, inside.moved(0, 5), colour=style.MUTED, align="centre", weight="plain")
        short = stage.here < stage.wanted
        choice = stage.choice
        waiting = "Waiting for more people." if short and not choice.short_handed else "Waiting for everyone to agree."
        state = waiting if choice.ready else "It begins when everyone is ready."
        ui.label(state, inside.moved(0, 110), colour=style.GOOD if choice.ready else style.TEXT, align="centre")
        if self.client.preparing.doing:
            draw_preparing(ui, inside.cut_bottom(44)[0], self.client.preparing)
        fewer = [f"Start with {stage.here}"] * (short and not choice.short_handed)
        ready = "Not ready" if choice.ready else "Ready"
        if pressed := self._buttons(ui, footer, *fewer, ready, primary=ready):
            self.client.say((Ready(not choice.ready) if pressed == ready else Ready(short_handed=True)).wrapped())

    def _draw_voting(self, ui: Ui, stage: Voting) -> None:
        assert self.ballot
        body, footer = ui.page("Human or bot?", _place(stage))
        self.ballot.draw(ui, body)
        colour = style.BAD if stage.seconds_left <= _HURRY else style.MUTED
        ui.label(f"{_clock(stage.seconds_left)} left to vote", footer, colour=colour, align="centre")
        if self._buttons(
            ui, footer, "Hand in", primary="Hand in", off=self.ballot.handed_in or not self.ballot.complete
        ):
            self.ballot.hand_in()

    def _draw_between(self, ui: Ui, stage: Between) -> None:
        body, footer = self._page(ui, f"{stage.played} of {stage.planned} matches played")
        if stage.played >= stage.planned:
            words = "That was the last match", "The results follow when the voting has closed."
        elif stage.ready:
            words = "You are ready", "The next match begins when everyone is."
        else:
            words = "Ready for the next match?", "You find out whether you are in it when it begins."
        _draw_words(ui, body, *words)
        self._draw_choices(ui, footer, stage)

    def _draw_stalled(self, ui: Ui, stage: Stalled) -> None:
        body, footer = self._page(ui, f"{stage.played} of {stage.planned} matches played")
        who = "you end" if self.welcome.is_host else "the host ends"
        text = f"Someone has left, lost their connection or is not ready. The study waits for them, unless {who} it."
        _draw_words(ui, body, "Waiting for someone", text)
        self._draw_choices(ui, footer, Between(stage.played, stage.planned, ready=True))

    def _draw_choices(self, ui: Ui, footer: Rect, stage: Between) -> None:
        ready = ["Not ready" if stage.ready else "Ready"] * (stage.played < stage.planned)
        end = ["End the study"] * self.welcome.is_host
        pressed = self._buttons(ui, footer, *end, *ready, primary="".join(ready))
        if pressed in end:
            answers = {"End it": lambda: self.client.say(Order("end")), "Go on": None}
            self.app.ask("End the study?", "Voting closes, and everyone sees the results so far.", answers)
        elif pressed:
            self.client.say(Ready(not stage.ready).wrapped())

    def _draw_notice(self, ui: Ui, note: str, heading: str, text: str, figure: str = "") -> None:
        body, footer = self._page(ui, note)
        _draw_words(ui, body, heading, text, figure)
        self._buttons(ui, footer)

    def _draw_results(self, ui: Ui, stage: Finished) -> None:
        body, footer = ui.page(self.welcome.title, "The study is over. Thank you!")
        left, right = body.columns(2, 3, gap=20)
        own = ui.panel(left, "Your votes")
        figure = f"{stage.right / stage.cast:.0%}" if stage.cast else "None"
        ui.label(figure, own.moved(0, -60), 84, style.ACCENT, "centre", "display")
        if stage.cast:
            ui.label(f"{stage.right} of {stage.cast} were right", own.moved(0, 10), style.LARGE, align="centre")
            ui.label("Guessing gets half.", own.moved(0, 50), colour=style.MUTED, align="centre", weight="plain")
        draw_scores(ui, ui.panel(right, "Taken for a person"), stage.scores)
        if stage.mods not in ("", NO_MODS):
            mods = f"Mods: {plain_text(stage.mods, MAX_CHAT)}"
            ui.paragraph(mods, own.cut_bottom(66)[0], style.SMALL, style.MUTED, align="centre")
        if self._buttons(ui, footer, *["Copy report command"] * bool(self.online.process)):
            copy_report_command(self.app, stage.votes_file)


class StudyMatchScreen(OnlineMatchScreen):
    """With no chat, and a reminder of who one is: in the thesis, a judge mistook it."""

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        snapshot = self.session.snapshot
        own = self.session.player
        if self.on_top and snapshot.phase == "countdown" and own in snapshot.players:
            you = snapshot.players[own]
            box = Rect(ui.screen.cx - 190, ui.screen.cy + 70, 380, 76)
            plate(ui, box)
            picture, name = box.inset(22, 4).cut_left(68)
            ui.icon(self.hud.icons.portrait(you), picture)
            ui.label(f"You are {you.name}", name, 30, name_colour(you), weight="display")


def _draw_words(ui: Ui, body: Rect, heading: str, text: str, figure: str = "") -> None:
    inside = ui.panel(body.centred(820, 320 if figure else 220)).inset(20)
    top, rest = inside.cut_top(60, 16)
    ui.label(heading, top, 38, align="centre", weight="display")
    ui.paragraph(text, rest, colour=style.MUTED, align="centre")
    ui.label(figure, inside.cut_bottom(100)[0], 84, style.ACCENT, "centre", "display")


def _place(stage: Playing | Voting) -> str:
    return f"Match {stage.place} of up to {stage.planned}"


def _clock(seconds: int) -> str:
    return clock_text(seconds * TICK_RATE)
