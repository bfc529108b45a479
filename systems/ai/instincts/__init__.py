"""The judgement that every brain shares, given a Mind: targets, weapons, aim, places, pickups, getting unstuck."""
