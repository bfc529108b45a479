"""The shipped bots that stand for the levels of skill, weakest first."""

LADDER = ("rookie", "casual", "regular", "veteran", "ace")
