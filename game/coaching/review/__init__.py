"""Watches one fighter's snapshots, and counts how they shoot, move and die. Importing this loads no kernel."""

from game.coaching.review.match_review import MatchReview

__all__ = ["MatchReview"]
