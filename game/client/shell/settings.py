"""The player's saved choices."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from components.specs.base import Colour
from components.units import MAX_FIGHTERS, Team
from game.client.shell.bindings import ACTIONS, KEYS_PER_ACTION
from game.common import paths
from game.common.files import set_aside, taking_turns, write_atomically
from game.common.merging import merge
from game.common.text import first_fault

Share = Annotated[float, Field(ge=0, le=1)]
WindowLength = Annotated[int, Field(ge=360, le=16384)]

Quality = Literal["low", "default", "high"]
Dummies = Literal["none", "still", "moving"]

QUALITIES: tuple[Quality, ...] = get_args(Quality)
EVEN = "even"  # the difficulty that follows the player's level
MAX_NAME = 16
MAX_BYTES = 1_000_000
LEAST_WINDOW_WIDTH = 640
LEAST_WINDOW_HEIGHT = 360
LEAST_SENSITIVITY = 0.2
MOST_SENSITIVITY = 4.0
SMALLEST_CROSSHAIR = 0.5
LARGEST_CROSSHAIR = 2.5


class Saved(BaseModel):
    # Keys from a later release are kept, so that going back and forth loses nothing.
    model_config = ConfigDict(extra="allow", allow_inf_nan=False)


class BotChoice(Saved):
    bot: str = "casual"
    team: Team = ""


class Setup(Saved):
    """The set-up screen as it was left. A limit of None is the mode's own."""

    map: str = ""
    mode: str = "dm"
    time_limit: Annotated[float, Field(ge=0, le=86400)] | None = None
    score_limit: Annotated[int, Field(ge=0, le=1000)] | None = None
    team: Team | Literal["spectate"] = ""
    even: bool = False
    bots: list[BotChoice] = Field(default_factory=lambda: [BotChoice() for _ in range(3)], max_length=MAX_FIGHTERS)


class Settings(Saved):
    version: int = 1
    name: str = Field(default="Player", max_length=MAX_NAME)
    colour: Colour = "#ff7a45"
    crest: str = Field(default="", max_length=60)  # won on the circuit
    keys: dict[str, list[str]] = {}  # places, for the actions that the player has rebound
    volume: Share = 0.8
    effects_volume: Share = 1.0
    menu_volume: Share = 0.6
    fullscreen: bool = False
    vsync: bool = True
    window: tuple[WindowLength, WindowLength] = (1280, 720)
    quality: Quality = "default"
    shake: Share = 0.7
    look_ahead: Share = 0.3
    keep_to_map: bool = True  # whether the camera draws in from the map's edges
    sensitivity: float = Field(default=1.0, ge=LEAST_SENSITIVITY, le=MOST_SENSITIVITY)  # times the desktop's
    crosshair_size: float = Field(default=1.0, ge=SMALLEST_CROSSHAIR, le=LARGEST_CROSSHAIR)
    crosshair_colour: Colour = "#ffffff"
    damage_numbers: bool = True
    minimap: bool = True
    speech: bool = True  # whether bots' lines are shown
    show_fps: bool = False
    tutorial_done: bool = False
    difficulty: str = EVEN  # of quick play
    setup: Setup = Field(default_factory=Setup)
    practice_map: str = ""
    dummies: Dummies = "still"
    remembered: dict[str, str] = {}  # for other screens' last choices, such as a server's address

    @property
    def player_name(self) -> str:
        return self.name.strip() or "Player"

    @property
    def volumes(self) -> tuple[float, float, float]:
        return self.volume, self.effects_volume, self.menu_volume

    def places(self, action: str) -> list[str]:
        if action in self.keys:
            return self.keys[action][:KEYS_PER_ACTION]
        # The player's own bindings come first, so that a later release's new default cannot take their key.
        rebound = self.keys.keys() & ACTIONS
        taken = {place for other in rebound for place in self.places(other)}
        return [place for place in ACTIONS[action].places if place not in taken]

    def action_of(self, place: str) -> str:
        return next((action for action in ACTIONS if place in self.places(action)), "")

    def bind(self, action: str, slot: int, place: str | None) -> None:
        """Puts `place` in one of the action's slots and takes it from any other action. None empties the slot."""
        if place:
            self.take_from_others(action, place)
        places = self.places(action)
        places[slot : slot + 1] = [place] if place else []
        self.keys[action] = list(dict.fromkeys(places))

    def take_from_others(self, action: str, place: str) -> None:
        for other in ACTIONS:
            if other != action and place in self.places(other):
                self.keys[other] = [kept for kept in self.places(other) if kept != place]


def settings_path() -> Path:
    return paths.home() / "settings.json"


def load_settings() -> tuple[Settings, str]:
    """The settings, and a message if the file was damaged and has been set aside."""
    path = settings_path()
    try:
        return _read(path), ""
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), ""
    except ValidationError as error:
        cause = first_fault(error)
    except (OSError, UnicodeDecodeError) as error:
        cause = str(error)
    try:
        aside = set_aside(path)
    except OSError:
        aside = path
    return Settings(), f"Your settings could not be read ({cause}), so the defaults apply. The file is kept as {aside}"


def save_settings(settings: Settings, before: Settings | None = None) -> None:
    """Given what they were `before`, saves only the changes, which leaves those of another open copy of the game.

    `settings` takes over what the other copy has `remembered`.
    """
    path = settings_path()
    with taking_turns(path):
        saved = _read_before_saving(path)
        whole = _merged(before, settings, saved) if before and saved else settings
        if whole != saved:
            write_atomically(path, whole.model_dump_json(indent=2) + "\n")
    settings.remembered = whole.remembered


def _merged(before: Settings, ours: Settings, theirs: Settings) -> Settings:
    whole = Settings.model_validate(merge(before.model_dump(), ours.model_dump(), theirs.model_dump()))
    for action in ACTIONS:
        if theirs.places(action) != before.places(action) and _only_gave_way(action, before, ours):
            whole.keys[action] = theirs.places(action)
    # Each copy may have given one key to a different action. Ours is the later word.
    for place in sorted({place for action in ACTIONS for place in whole.places(action)}):
        owner = merge(before.action_of(place), ours.action_of(place), theirs.action_of(place))
        if owner and owner != before.action_of(place):
            whole.take_from_others(owner, place)
    return whole


def _only_gave_way(action: str, before: Settings, after: Settings) -> bool:
    """Whether the player left the action alone, but for giving its keys to others."""
    not_given_away = [place for place in before.places(action) if after.action_of(place) in (action, "")]
    return after.places(action) == not_given_away


def _read_before_saving(path: Path) -> Settings | None:
    """A file that was damaged while the game was open, as by a slip in a text editor, is not saved over."""
    try:
        return _read(path)
    except FileNotFoundError:
        return None
    except ValueError:
        set_aside(path)
        return None


def _read(path: Path) -> Settings:
    with path.open("rb") as file:
        return Settings.model_validate_json(file.read(MAX_BYTES).decode("utf-8-sig"))
