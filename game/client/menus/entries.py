"""What the title screen offers, group by group."""

from pkgutil import resolve_name
from typing import NamedTuple

from game.client.shell.app import App
from game.client.shell.screen import Screen


class MenuEntry(NamedTuple):
    caption: str
    opener: str  # a screen's class, or a function of the app; imported when chosen, so that the menu opens quickly
    about: str = ""

    def open(self, app: App, *arguments: object) -> None:
        opened = resolve_name(f"game.client.{self.opener}")(app, *arguments)
        if isinstance(opened, Screen):
            app.push(opened)


QUICK_PLAY = MenuEntry("Quick play", "practice.quick_play:start_quick_play")
TUTORIAL = MenuEntry("Tutorial", "practice.tutorial.screen:start_tutorial", "Learn to jump, dash, hook and shoot")
MODS = MenuEntry("Mods", "menus.mods:ModsScreen", "Switch, check and share mods")
SETTINGS = MenuEntry("Settings", "settings.screen:SettingsScreen")

GROUPS = {
    "Play": (
        MenuEntry("Circuit", "practice.circuit.screen:CircuitScreen", "Win cups, from Snail to your own clone"),
        MenuEntry("Custom match", "practice.setup:SetupScreen", "Any mode, map and bots"),
        MenuEntry("Host", "menus.host:HostScreen", "Start a server for friends"),
        MenuEntry("Join", "menus.join:JoinScreen", "Find a server, or type its address"),
        MenuEntry("Replays", "replays.screen:ReplaysScreen", "Watch your matches again"),
    ),
    "Train": (
        TUTORIAL,
        MenuEntry("Drills", "practice.drills.choosing:DrillsScreen", "A minute each, for medals and your best"),
        MenuEntry("Time trials", "practice.trials.menu:TrialsScreen", "Race your ghost, and a bot's, on any map"),
        MenuEntry("Training room", "practice.training_room.menu:TrainingMenuScreen", "Every weapon, and dummies"),
        MenuEntry("Profiles", "practice.profiles:ProfilesScreen", "Your habits and your level"),
    ),
    "Create": (
        MenuEntry("Map editor", "editor.map_list:EditorMapsScreen", "Draw a map, and try it with bots at once"),
        MODS,
    ),
    "Research": (
        MenuEntry("Spot the bot", "research.spot:SpotScreen", "Tell people from bots in clips"),
        MenuEntry("Mind reader", "research.mind_reader:MindReaderScreen", "Try to be unpredictable"),
    ),
}
