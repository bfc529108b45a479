"""A graph of simulated moves, and the follower that travels it."""
