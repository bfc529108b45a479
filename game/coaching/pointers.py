"""Where the most is to be gained, and what went well, for a player with few faults to mend."""

from collections import Counter
from collections.abc import Iterator

from components.events import OTHER_DEATHS
from components.habits import CoachDrill
from components.specs.weapon import WeaponSpec
from game.coaching import examples
from game.coaching.faults import OWN_DEATHS, share_of_deaths
from game.coaching.remarks import CoachRemark, clearest
from game.coaching.review import MatchReview
from game.coaching.tier_figures import figures_of
from game.common.text import plural

LEAST_MISSES = 3
LEAST_SHARE_OF_DEATHS = 1 / 3
SLOWER = 0.85  # of the tier's speed


def pointers(review: MatchReview, tier: str) -> list[CoachRemark]:
    gains = [*_commonest_death(review), *_most_missed(review), *_pace(review, tier), *_slip(review)]
    return [*gains, *_best_weapon(review), *_best_swing(review)]


def _commonest_death(review: MatchReview) -> Iterator[CoachRemark]:
    downfalls = review.deaths.downfalls
    shot_down = [each for each in downfalls if each.cause not in (*OTHER_DEATHS, *OWN_DEATHS)]
    for words, count in Counter(each.words for each in shot_down).most_common(1):
        if count < LEAST_SHARE_OF_DEATHS * len(downfalls):
            return
        share = share_of_deaths(count, len(downfalls))
        text = f"{share} came of it. Watch the seconds before, then take over and find a way out."
        moments = clearest(examples.of_deaths(each for each in shot_down if each.words == words))
        yield CoachRemark("death", f"Beware the {words.lower()}", text, moments, "dodge")


def _slip(review: MatchReview) -> Iterator[CoachRemark]:
    """A life thrown away once is no fault yet."""
    for cause, death in OWN_DEATHS.items():
        slips = [each for each in review.deaths.downfalls if each.cause == cause]
        if len(slips) == 1:
            text = f"{slips[0].words} cost you a life. {death.advice}"
            yield CoachRemark("slip", "A life to save", text, examples.of_deaths(slips), death.drill)


def _most_missed(review: MatchReview) -> Iterator[CoachRemark]:
    misses = [each for each in review.aim.passes if each.verdict != "on"]
    for weapon, count in Counter(each.weapon for each in misses).most_common(1):
        tally = review.weapons.tallies[weapon]
        if count >= LEAST_MISSES:
            spec = review.weapon_specs[weapon]
            text = f"{tally.hits} of its {tally.shots} shots hit. No other weapon missed as often."
            if tally.shots == review.weapons.total.shots:
                text = f"{tally.hits} of its {tally.shots} shots hit, and you fired nothing else."
            moments = clearest(examples.of_misses(each for each in misses if each.weapon == weapon))
            heading = f"Sharpen your {review.title_of(weapon).lower()}"
            yield CoachRemark("misses", heading, text, moments, _drill_for(spec))


def _pace(review: MatchReview, tier: str) -> Iterator[CoachRemark]:
    own = review.movement.figures
    theirs = figures_of(tier, review.rules.map.name).movement
    if own.speed < SLOWER * theirs.speed and own.hooks < theirs.hooks and review.movement.unhooked:
        example = f"The {tier.capitalize()} tier hooks more, and makes {theirs.speed:.0f}."
        text = f"You averaged {own.speed:.0f} tiles a second. {example}"
        yield CoachRemark("pace", "Pick up speed", text, clearest(review.movement.unhooked), "swing")


def _best_weapon(review: MatchReview) -> Iterator[CoachRemark]:
    kills = review.weapons.kills
    for weapon, _ in Counter(kill.weapon for kill in kills).most_common(1):
        tally = review.weapons.tallies[weapon]
        heading = f"Good work with the {review.title_of(weapon).lower()}"
        text = f"It made {plural(tally.kills, 'kill')}, and did {tally.damage} damage."
        moments = clearest(examples.of_kills(kill for kill in kills if kill.weapon == weapon))
        yield CoachRemark("best", heading, text, moments, _drill_for(review.weapon_specs[weapon]))


def _best_swing(review: MatchReview) -> Iterator[CoachRemark]:
    if swing := review.movement.best_swing:
        text = f"It reached {swing.clarity:.0f} tiles a second. You averaged {review.movement.figures.speed:.0f}."
        yield CoachRemark("swing", "Your best swing", text, [swing], "swing")


def _drill_for(weapon: WeaponSpec) -> CoachDrill:
    if weapon.behaviour == "swing":
        return "hook_shot"
    if weapon.behaviour == "beam":
        return "flick"
    return "lob" if weapon.gravity else "lead"
