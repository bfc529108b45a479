"""All that the coach says of a match, in order."""

from collections.abc import Sequence

from game.coaching.faults import faults
from game.coaching.pointers import pointers
from game.coaching.remarks import CoachRemark
from game.coaching.review import MatchReview

MOST_FAULTS = 3  # more than that, no one mends at once
LEAST_REMARKS = 3
_SAID_BY = {"misses": {"behind", "ahead", "wide", "short"}, "pace": {"hook"}}  # faults that make a pointer needless


def advice(review: MatchReview, tier: str, habits: Sequence[CoachRemark] = ()) -> list[CoachRemark]:
    """Faults, then habits, then pointers while there is room."""
    remarks = [*faults(review, tier)[:MOST_FAULTS], *habits]
    said = {remark.topic for remark in remarks}
    extra = [remark for remark in pointers(review, tier) if said.isdisjoint(_SAID_BY.get(remark.topic, ()))]
    return remarks + extra[: max(LEAST_REMARKS - len(remarks), 0)]
