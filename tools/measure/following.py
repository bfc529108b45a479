"""How near `follow` keeps to a team-mate who roams and rests: python -m tools.measure.following [--maps ...]"""

import argparse
from math import dist, hypot
from typing import NamedTuple

import numpy as np

from components.body import Motion
from components.config import Seat
from components.specs.brain import BrainSpec
from components.units import ticks
from game.content import Content, load_content
from game.headless.stillness import STUCK_AFTER, Stillness
from game.match import Match
from tools.measure.matches import timed_match

ROAMER = 0
FOLLOWER = 1
ROAMING = {"root": {"sequence": ["go", "rest"]}, "go": {"do": "patrol"}, "rest": {"do": "wait(4)"}}
FOLLOWING = {"root": {"do": "follow(friend)"}}
MEETING = ticks(10)  # they spawn apart, so the first seconds do not count
SETTLING = ticks(3)
AT_REST = 0.5  # tiles a second
CROWDED = 1.5  # tiles


class FollowingSample(NamedTuple):
    gap: float
    roamer_rests: bool
    follower_moves: bool


class FollowingResult(NamedTuple):
    samples: list[FollowingSample]
    stuck: float  # seconds, as `sim` counts them
    stuck_throughout: float  # without those in which it had waited on purpose within the last 3 s


def seat_with(content: Content, bot: str, nodes: dict) -> Seat:
    changes = {"brain": "tree", "tree": BrainSpec.model_validate({"nodes": nodes})}
    return Seat(bot, "red", bot=bot, spec=content.bot(bot).model_copy(update=changes))


def is_moving(motion: Motion) -> bool:
    return hypot(motion.vx, motion.vy) > AT_REST


def play(match: Match, seconds: float) -> FollowingResult:
    follower = match.bot(FOLLOWER)
    assert follower
    samples = []
    moved_at = 0
    waited_at = 0
    plain = Stillness(lambda _: follower.waiting)
    throughout = Stillness(lambda _: match.snapshot.tick - waited_at <= STUCK_AFTER)
    for _ in range(ticks(seconds)):
        snapshot = match.step()
        now = snapshot.tick
        if follower.waiting:
            waited_at = now
        plain.watch(snapshot)
        throughout.watch(snapshot)
        if now > MEETING and len(snapshot.fighters) == 2:
            ahead = snapshot.fighters[ROAMER].motion
            behind = snapshot.fighters[FOLLOWER].motion
            if is_moving(ahead):
                moved_at = now
            gap = dist(ahead.position, behind.position)
            samples.append(FollowingSample(gap, now - moved_at > SETTLING, is_moving(behind)))
    return FollowingResult(samples, plain.seconds(FOLLOWER, False), throughout.seconds(FOLLOWER, False))


def report(title: str, results: list[FollowingResult], seconds: float) -> None:
    samples = [sample for result in results for sample in result.samples]
    median, far = np.percentile([sample.gap for sample in samples], (50, 90))
    rests = [sample for sample in samples if sample.roamer_rests]
    resting_gaps = np.array([sample.gap for sample in rests])
    played = seconds * len(results)
    print(
        f"{title}: gap {median:.1f}, 90% within {far:.1f};",
        f"at rest gap {np.median(resting_gaps):.1f}, crowded {np.mean(resting_gaps < CROWDED):.0%},",
        f"moving {np.mean([sample.follower_moves for sample in rests]):.0%};",
        f"stuck {sum(result.stuck for result in results) / played:.2%},",
        f"with no wait {sum(result.stuck_throughout for result in results) / played:.2%}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maps", nargs="+", default=["belfry", "grove"])
    parser.add_argument("--roamer", default="regular")
    parser.add_argument("--follower", default="regular")
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    content = load_content()
    seats = seat_with(content, args.roamer, ROAMING), seat_with(content, args.follower, FOLLOWING)
    everywhere = []
    for map in args.maps:
        results = []
        for number in range(args.matches):
            with Match(timed_match(content, map, "tdm", seats, args.seconds), args.seed + number) as match:
                results.append(play(match, args.seconds))
        report(map, results, args.seconds)
        everywhere += results
    report("all", everywhere, args.seconds)


if __name__ == "__main__":
    main()
