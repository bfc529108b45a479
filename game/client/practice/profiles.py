"""What this machine remembers of each player."""

from pathlib import Path

from components.errors import UserError
from components.habits import HABITS
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui.button import Button
from game.client.ui.line_chart import draw_chart
from game.client.ui.rect import Rect
from game.client.ui.style import ACCENT, BAD, BODY, COOL, FAINT, MUTED, SMALL, TEXT
from game.client.ui.toolkit import Ui
from game.coaching.identity import erase_player
from game.coaching.levels import RUNGS, level_words, on_ladder
from game.coaching.profiles import Profile, profile_files, profile_path, read_profile
from game.coaching.tendencies import tendencies

LEVELS = {float(level): rung.capitalize() for level, rung in enumerate(RUNGS)}
LEAST_CHARTED = 8


class ProfilesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._read()

    def _read(self) -> None:
        self.profiles: dict[Path, Profile | str] = {}  # or why it cannot be read
        for path in profile_files():
            try:
                self.profiles[path] = read_profile(path)
            except (UserError, OSError) as error:
                self.profiles[path] = str(error)
        self._paths = sorted(self.profiles, key=lambda path: self._caption(path).casefold())
        own = profile_path(self.app.settings.player_name)
        self.chosen = own if own in self.profiles else next(iter(self._paths), own)

    def _caption(self, path: Path) -> str:
        profile = self.profiles[path]
        return profile.name if isinstance(profile, Profile) else "(damaged)"

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Profiles", "Kept for each player's name, on this machine only")
        if self.profiles:
            names, rest = body.cut_left(280, 16)
            self.chosen = ui.list("Players", ui.panel(names, "Players"), self.chosen, self._paths, self._caption)
            profile = self.profiles[self.chosen]
            if isinstance(profile, Profile):
                habits, level = rest.cut_top(246, 16)
                self._draw_habits(ui, habits, profile)
                self._draw_level(ui, level, profile)
            else:
                ui.paragraph(profile, ui.panel(rest), BODY, BAD)
        else:
            note = "No profiles yet. Play a match against bots, and your habits and level will show here."
            ui.paragraph(note, ui.panel(body).centred(520, 60), BODY, MUTED, "centre")
        ui.buttons(footer, Button("Back", self.close), Button("Erase", self._ask_to_erase, enabled=bool(self.profiles)))

    def _ask_to_erase(self) -> None:
        warning = (
            "Bots will forget these habits, and Even match will start afresh. "
            "Erase all takes cups, medals and records too. Neither can be undone."
        )
        answers = Button("Erase", self._erase), Button("Erase all", self._erase_all), Button("Keep")
        self.app.ask(f"Erase {self._caption(self.chosen)}?", warning, *answers)

    def _erase_all(self) -> None:
        erase_player(self.chosen)
        self._read()

    def _erase(self) -> None:
        self.chosen.unlink(missing_ok=True)
        self._read()

    def _draw_habits(self, ui: Ui, rect: Rect, profile: Profile) -> None:
        rows = ui.panel(rect, "Habits, the most predictable first").rows(34, 2)
        _note(ui, rect, "1 match" if profile.matches == 1 else f"{profile.matches} matches")
        found = tendencies(profile.counts)
        for tendency in found:
            words, bar, figures = next(rows).columns(9, 7, 3)
            ui.label(tendency.words, words, SMALL, TEXT if tendency.stands_out else MUTED)
            ui.bar(bar.centred(bar.w, 12), tendency.count / tendency.total, BAD if tendency.stands_out else COOL)
            ui.label(f"{tendency.count} of {tendency.total}", figures, SMALL, MUTED, "right")
        for habit, kind in HABITS.items():
            if all(tendency.habit != habit for tendency in found):
                ui.label(f"{kind.situation}: not seen yet", next(rows), SMALL, FAINT)

    def _draw_level(self, ui: Ui, rect: Rect, profile: Profile) -> None:
        room = ui.panel(rect, "Level after each Even match")
        if profile.levels:
            _note(ui, rect, f"Now {level_words(profile.levels[-1])}")
            levels = [on_ladder(level) for level in profile.levels]
            draw_chart(ui, room, LEVELS, {ACCENT: levels}, max(LEAST_CHARTED, len(levels)))
        else:
            ui.paragraph("Take Quick play at your level, and bots will find your level.", room, BODY, MUTED)


def _note(ui: Ui, panel: Rect, text: str) -> None:
    ui.text(text, panel.right - 20, panel.y + 30, SMALL, TEXT, "right")
