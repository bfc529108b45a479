"""The player's saved choices."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from components.specs.base import Colour
from components.units import MAX_FIGHTERS, Team
from game import paths
from game.client.bindings import ACTIONS, KEYS_PER_ACTION
from game.files import taking_turns, write_atomically
from game.text import first_fault

Share = Annotated[float, Field(ge=0, le=1)]
Side = Annotated[int, Field(ge=360, le=16384)]

Quality = Literal["low", "default", "high"]
Dummies = Literal["none", "still", "moving"]

QUALITIES: tuple[Quality, ...] = get_args(Quality)
MAX_NAME = 16
MAX_BYTES = 1_000_000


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
    keys: dict[str, list[str]] = {}  # places, for the actions that the player has rebound
    volume: Share = 0.8
    effects_volume: Share = 1.0
    menu_volume: Share = 0.6
    fullscreen: bool = False
    vsync: bool = True
    window: tuple[Side, Side] = (1280, 720)
    quality: Quality = "default"
    shake: Share = 0.7
    look_ahead: Share = 0.3
    minimap: bool = True
    show_fps: bool = False
    tutorial_done: bool = False
    difficulty: str = "casual"  # of quick play
    setup: Setup = Field(default_factory=Setup)
    practice_map: str = ""
    dummies: Dummies = "still"
    remembered: dict[str, str] = {}  # for other screens' last choices, such as a server's address

    @property
    def volumes(self) -> tuple[float, float, float]:
        return self.volume, self.effects_volume, self.menu_volume

    def places(self, action: str) -> list[str]:
        return self.keys.get(action, list(ACTIONS[action].places))[:KEYS_PER_ACTION]

    def action_of(self, place: str) -> str:
        # The player's own bindings come first, so that a later release's new default cannot take their key.
        actions = sorted(ACTIONS, key=lambda action: action not in self.keys)
        return next((action for action in actions if place in self.places(action)), "")

    def bind(self, action: str, slot: int, place: str | None) -> None:
        """Puts `place` in one of the action's slots and takes it from any other action. None empties the slot."""
        if place and (other := self.action_of(place)) not in ("", action):
            self.keys[other] = [kept for kept in self.places(other) if kept != place]
        places = self.places(action)
        places[slot : slot + 1] = [place] if place else []
        self.keys[action] = list(dict.fromkeys(places))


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
    aside = next(free for n in count(1) if not (free := path.with_name(f"settings.damaged-{n}.json")).exists())
    try:
        path.rename(aside)
    except OSError:
        aside = path
    return Settings(), f"Your settings could not be read ({cause}), so the defaults apply. The file is kept as {aside}"


def save_settings(settings: Settings, before: Settings | None = None) -> None:
    """Given what they were `before`, saves only the changes, which leaves those of another open copy of the game."""
    path = settings_path()
    with taking_turns(path):
        if before:
            with suppress(OSError, ValueError):
                changes = {key: value for key, value in settings if value != getattr(before, key, None)}
                settings = _read(path).model_copy(update=changes)
        write_atomically(path, settings.model_dump_json(indent=2) + "\n")


def _read(path: Path) -> Settings:
    with path.open("rb") as file:
        return Settings.model_validate_json(file.read(MAX_BYTES).decode("utf-8-sig"))
