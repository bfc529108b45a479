"""Mind reader: be less predictable than the bot expects."""

import math
from functools import partial

from game.client.research.predictor_views import draw_experts, draw_network
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.line_chart import draw_chart
from game.client.ui.rect import Rect
from game.client.ui.style import ACCENT, BAD, BODY, COOL, FAINT, GOOD, INK, LARGE, MUTED, SMALL, TEXT, TITLE
from game.client.ui.toolkit import Ui
from game.predictor.mind_reader import LANES, Duel, Tell, tells
from systems.ai.prediction.best import BestPredictor
from systems.ai.prediction.network import PaperPredictor

MODEL_NAMES = {"best": "Our best", "paper": "The paper's"}
LENGTHS = (50, 100, 200)
USUAL_LENGTH = 100
RECENT = 20  # shots
FLIGHT = 0.13  # seconds from a shot until it lands
BURST = 0.3  # and from then until it has burst
SHOWN = 0.7  # from a shot until the block hides again
PIPS = 20


class MindReaderScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lanes: list[Rect] = []
        remembered = app.settings.remembered.get("mind_reader")
        self._start(remembered if remembered in MODEL_NAMES else "best", USUAL_LENGTH)

    def _start(self, model: str, length: int) -> None:
        self.duel = Duel(model, length)
        self._tells: list[Tell] = []
        self._since_shot = math.inf

    def update(self, dt: float) -> None:
        if self._since_shot < FLIGHT <= self._since_shot + dt:
            self.app.audio.play("impact" if self.duel.shots[-1].blocked else "hit")
        self._since_shot += dt

    def on_press(self, press: Press) -> bool:
        for number, lane in enumerate(self._lanes):
            clicked = press.place == "MOUSE_LEFT" and lane.holds(*self.app.ui.pointer)
            if clicked or press.action == LANES[number]:
                self._fire(number)
                return True
        return False

    def _fire(self, lane: int) -> None:
        if self.duel.over:
            return
        self.duel.fire(lane)
        self._since_shot = 0
        self.app.audio.play("blaster")
        if self.duel.over:
            self._tells = tells(self.duel.shots)
            self.app.audio.play("lose" if 2 * self.duel.blocked > self.duel.length else "win")

    def draw(self, ui: Ui) -> None:
        duel = self.duel
        body, footer = ui.page("Mind reader", "The bot places its block before you fire. Can you be random?")
        field, side = body.cut_left(450, 16)
        chart, inside = side.cut_top(250, 16)
        score, room = ui.panel(field).cut_top(72, 12)
        self._draw_score(ui, score)
        if duel.over and self._since_shot > SHOWN:
            self._draw_verdict(ui, room)
        else:
            self._draw_range(ui, room)
        self._draw_accuracy(ui, chart)
        if isinstance(duel.predictor, PaperPredictor):
            draw_network(ui, ui.panel(inside, "The network's weights"), duel.predictor, len(duel.shots))
        elif isinstance(duel.predictor, BestPredictor):
            draw_experts(ui, ui.panel(inside, "The weight it gives each kind of clue"), duel.predictor)
        self._draw_footer(ui, footer)

    def _draw_footer(self, ui: Ui, footer: Rect) -> None:
        duel = self.duel
        new_game = Button("New game", partial(self._new_game, duel.model, duel.length), primary=True)
        ui.buttons(footer, Button("Back", self.close), new_game)
        opponent, shots = footer.centred(700, 46).columns(3, 2)
        model = ui.choice("Opponent", opponent, duel.model, list(MODEL_NAMES), MODEL_NAMES.__getitem__)
        length = ui.choice("Shots", shots, duel.length, LENGTHS)
        if model != duel.model or length != duel.length:
            self._new_game(model, length)

    def _new_game(self, model: str, length: int) -> None:
        self._start(model, length)
        self.app.settings.remembered["mind_reader"] = model
        self.app.save_settings()

    def _draw_score(self, ui: Ui, rect: Rect) -> None:
        duel = self.duel
        you, count, bot = rect.columns(1, 1, 1)
        for room, name, points, colour in (
            (you, "Your hits", len(duel.shots) - duel.blocked, GOOD),
            (bot, "Its blocks", duel.blocked, BAD),
        ):
            ui.text(str(points), room.cx, room.y + 22, TITLE, colour, "centre", "display")
            ui.text(name, room.cx, room.y + 60, SMALL, MUTED, "centre")
        ui.text(f"{len(duel.shots)} of {duel.length}", count.cx, count.y + 22, BODY, TEXT, "centre")
        ui.bar(Rect(count.x + 10, count.y + 44, count.w - 20, 8), len(duel.shots) / duel.length)

    def _draw_range(self, ui: Ui, rect: Rect) -> None:
        history, rect = rect.cut_bottom(24, 12)
        self._lanes = rect.columns(1, 1, gap=14)
        for number, lane in enumerate(self._lanes):
            self._draw_lane(ui, lane, number)
        for past, pip in zip(self.duel.shots[-PIPS:], history.equal_columns(PIPS, gap=2), strict=False):
            ui.arrow(pip.cx, pip.cy, 16, 0 if past.lane else math.pi, BAD if past.blocked else GOOD)

    def _draw_lane(self, ui: Ui, lane: Rect, number: int) -> None:
        """From the top: the target, the place for a block, and the key that fires."""
        shot = self.duel.shots[-1] if self._since_shot < SHOWN else None
        ui.rect(lane, style.WELL, 12)
        target_y = lane.y + 42
        for radius, colour in ((26, TEXT), (18, BAD), (9, TEXT)):
            ui.circle(lane.cx, target_y, radius, colour)
        block = Rect(lane.x + 24, lane.y + 92, lane.w - 48, 38)
        if shot is None:
            ui.rect(block, FAINT, 8, border=2)
            ui.text("?", block.cx, block.cy, LARGE, FAINT, "centre", "display")
        elif shot.block == number:
            ui.rect(block, BAD if shot.blocked and self._since_shot > FLIGHT else MUTED, 8)
            ui.text("BLOCK", block.cx, block.cy, BODY, INK, "centre", "display")
        trigger = lane.cut_bottom(58).piece.inset(12, 6)
        lit = False
        if shot and shot.lane == number:
            self._draw_missile(ui, lane.cx, trigger.y - 10, block.bottom if shot.blocked else target_y)
            lit = self._since_shot < FLIGHT
        key = self.app.key_for(LANES[number])
        ui.keycap(key, lane.cx - ui.keycap_width(key, LARGE) / 2, trigger.cy - 4, LARGE, lit)

    def _draw_missile(self, ui: Ui, x: float, start: float, end: float) -> None:
        if self._since_shot < FLIGHT:
            y = start + (end - start) * self._since_shot / FLIGHT
            ui.line(x, y + 14, x, min(start, y + 70), style.faded(ACCENT, 0.5), 6)
            ui.line(x, y + 10, x, y + 26, TEXT, 12)
            ui.arrow(x, y, 18, -math.pi / 2, ACCENT)
        elif self._since_shot - FLIGHT < BURST:
            age = (self._since_shot - FLIGHT) / BURST
            colour = style.faded(BAD if self.duel.shots[-1].blocked else GOOD, 1 - age)
            ui.circle(x, end, 14 + 40 * age, colour, border=6)
            for ray in range(8):
                dx = math.cos(ray * math.tau / 8)
                dy = math.sin(ray * math.tau / 8)
                near = 22 + 46 * age
                far = 36 + 40 * age
                ui.line(x + dx * near, end + dy * near, x + dx * far, end + dy * far, colour, 4)

    def _draw_accuracy(self, ui: Ui, rect: Rect) -> None:
        duel = self.duel
        room = ui.panel(rect, "The bot's accuracy")
        overall = duel.accuracy(duel.length)
        recent = duel.accuracy(RECENT)
        if duel.shots:
            taken = ui.text(f"Last {RECENT}: {recent[-1]:.0%}", room.right, rect.y + 30, SMALL, COOL, "right")
            ui.text(f"Overall: {overall[-1]:.0%}", room.right - taken - 24, rect.y + 30, SMALL, ACCENT, "right")
        draw_chart(ui, room, {0: "0%", 0.5: "Luck", 1: "100%"}, {COOL: recent, ACCENT: overall}, duel.length)

    def _draw_verdict(self, ui: Ui, rect: Rect) -> None:
        lead = 2 * self.duel.blocked - self.duel.length
        heading, rect = rect.cut_top(40, 8)
        ui.label(_verdict(lead), heading, LARGE, BAD if lead > 0 else GOOD, "centre", "display")
        heading, rect = rect.cut_top(24, 6)
        ui.label("WHAT GAVE YOU AWAY", heading, SMALL, ACCENT, weight="display")
        if not self._tells:
            ui.paragraph("No pattern stood out from luck. A longer game would show fainter ones.", rect, BODY, MUTED)
        for tell, row in zip(self._tells, rect.rows(72, 6), strict=False):
            ui.rect(row, style.WELL, 8)
            words, figures = row.inset(14, 10).cut_top(26, 4)
            count, bar = figures.cut_right(100)
            ui.label(tell.text, words, SMALL)
            ui.bar(bar.centred(bar.w, 10), len(tell.followed) / len(tell.chances), BAD)
            ui.label(f"{len(tell.followed)} of {len(tell.chances)}", count, SMALL, MUTED, "right")


def _verdict(bots_lead: int) -> str:
    if bots_lead == 0:
        return "A draw"
    return "It read your mind" if bots_lead > 0 else "You outwitted it"
