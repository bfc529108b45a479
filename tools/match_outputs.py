"""What `sim` and `nav` write, and how to know such a file again."""

from pathlib import Path

from PIL import Image

from game.common.outputs import OutputKind, head_of
from game.content import Content
from game.headless.trace import COLUMNS
from game.replay.reader import CutShort, Replay
from tools.reports.nav_picture import GROUND_COLOURS, KEY_HEIGHT

BLACK = (0, 0, 0)


def files_read(content: Content) -> list[Path]:
    """The maps, bots and the rest that have been asked for so far, with all that they extend."""
    return [source.path for source in content.library.outcomes]


def _is_trace(path: Path) -> bool:
    return head_of(path).startswith(f"{','.join(COLUMNS)}\n".encode())


def _is_replay_of_bots(path: Path) -> bool:
    """A match that a person played cannot be made again."""
    try:
        replay = Replay(path)
    except CutShort:
        return True
    players = [*replay[0].players.values(), *replay[-1].players.values()]
    return replay.header.viewer is None and all(player.bot for player in players)


def _is_nav_picture(path: Path) -> bool:
    """The key's black band is at the top and the map's own colours just below, though jumps may cross both."""
    try:
        with Image.open(path, formats=["PNG"]) as image:
            if image.mode != "RGB" or image.height <= KEY_HEIGHT:
                return False
            top = {image.getpixel((x, 0)) for x in range(image.width)}
            below = {image.getpixel((x, KEY_HEIGHT)) for x in range(image.width)}
    except (Image.DecompressionBombError, SyntaxError, ValueError):  # Pillow's words for a damaged picture
        return False
    ground_colours = {tuple(colour) for colour in GROUND_COLOURS.tolist()}
    return BLACK in top and not below.isdisjoint(ground_colours)


TRACE = OutputKind("an earlier trace", _is_trace)
REPLAY = OutputKind("an earlier replay of bots", _is_replay_of_bots)
NAV_PICTURE = OutputKind("an earlier picture of routes", _is_nav_picture)
