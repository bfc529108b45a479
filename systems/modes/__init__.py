"""The systems that play a mode's rules in a match: zones, touches, rounds, extra bots, and the rules themselves."""
