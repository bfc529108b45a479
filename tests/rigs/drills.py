"""A drill of a few seconds, whose score is easy to steer: each jump is 10 points."""

from game.content.mods import mods_folder

HOP = """\
# Hop on the spot.
name: Hop
order: 0
time_limit: 2
countdown: 0
medals: {bronze: 20, silver: 30}
rules:
  hop: {each: feat(jump), do: score(10)}
map:
  tiles: |
    ....................
    ....................
    ....................
    .b..................
    ####################
"""


def write_drill(text=HOP, name="hop"):
    path = mods_folder() / "mine" / "drills" / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path
