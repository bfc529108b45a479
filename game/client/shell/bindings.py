"""Every action that a key or button can be bound to."""

from typing import NamedTuple


class Action(NamedTuple):
    caption: str
    places: tuple[str, ...]


KEYS_PER_ACTION = 2
ACTIONS = {
    "left": Action("Move left", ("A", "LEFT")),
    "right": Action("Move right", ("D", "RIGHT")),
    "up": Action("Dash upward", ("W", "UP")),
    "down": Action("Drop through", ("S", "DOWN")),
    "jump": Action("Jump", ("SPACE",)),
    "dash": Action("Dash", ("LSHIFT", "RSHIFT")),
    "fire": Action("Fire", ("MOUSE_LEFT",)),
    "hook": Action("Hook", ("MOUSE_RIGHT",)),
    "next_weapon": Action("Next weapon", ("WHEEL_DOWN", "E")),
    "previous_weapon": Action("Previous weapon", ("WHEEL_UP", "Q")),
    "respawn": Action("Respawn (hold)", ("K", "BACKSPACE")),
    "scores": Action("Scoreboard", ("TAB",)),
    "pause": Action("Pause", ("P",)),
    "order": Action("Order team-mates", ("F",)),
    "restart": Action("Retry", ("R",)),
    "guides": Action("Ghosts; hook guide", ("Z",)),
    "save_place": Action("Training: save position", ("X",)),
    "dummy": Action("Training: place dummy", ("G",)),
    "dummy_moves": Action("Training: dummies move", ("H",)),
    "record": Action("Training: record dummy", ("C",)),
    "chat": Action("Chat", ("T",)),
    "team_chat": Action("Team chat", ("Y",)),
    "view": Action("Spectate: free view", ("V",)),
    "mind": Action("Show a bot's mind", ("B",)),
    "next_mind": Action("Next bot's mind", ("N",)),
    "freeze": Action("Freeze time", ("F6",)),
    "step": Action("Step one tick", ("F7",)),
    "slow": Action("Slow motion", ("F8",)),
    "fullscreen": Action("Fullscreen", ("F11",)),
    **{f"weapon_{slot}": Action(f"Weapon {slot}", (str(slot),)) for slot in range(1, 10)},
}
