"""Where the most is to be gained, for a player with few faults to mend."""

from collections import Counter
from collections.abc import Iterator

from components.events import OTHER_DEATHS
from components.specs.weapon import WeaponSpec
from game.coaching import examples
from game.coaching.remarks import CoachRemark, clearest
from game.coaching.review import MatchReview
from game.coaching.review.deaths import OWN_BLAST

LEAST_MISSES = 3


def pointers(review: MatchReview) -> list[CoachRemark]:
    return [*_commonest_death(review), *_most_missed(review)]


def _commonest_death(review: MatchReview) -> Iterator[CoachRemark]:
    downfalls = review.deaths.downfalls
    shot_down = [each for each in downfalls if each.cause not in (*OTHER_DEATHS, OWN_BLAST)]
    for words, count in Counter(each.words for each in shot_down).most_common(1):
        share = f"{count} of your {len(downfalls)} deaths" if len(downfalls) > 1 else "Your one death"
        text = f"{share} came of it. Watch the seconds before, then take over and find a way out."
        moments = clearest(examples.of_deaths(each for each in shot_down if each.words == words))
        yield CoachRemark("death", f"Beware the {words.lower()}", text, moments, "dodge")


def _most_missed(review: MatchReview) -> Iterator[CoachRemark]:
    misses = [each for each in review.aim.passes if each.verdict != "on"]
    for weapon, count in Counter(each.weapon for each in misses).most_common(1):
        tally = review.weapons.tallies[weapon]
        if count >= LEAST_MISSES:
            spec = review.weapon_specs[weapon]
            text = f"{tally.hits} of its {tally.shots} shots hit. No other weapon missed as often."
            if len(review.weapons.tallies) == 1:
                text = f"{tally.hits} of its {tally.shots} shots hit, and you fired nothing else."
            moments = clearest(examples.of_misses(each for each in misses if each.weapon == weapon))
            heading = f"Sharpen your {review.title_of(weapon).lower()}"
            yield CoachRemark("misses", heading, text, moments, _drill_for(spec))


def _drill_for(weapon: WeaponSpec) -> str:
    if weapon.behaviour == "beam":
        return "flick"
    return "lob" if weapon.gravity else "lead"
