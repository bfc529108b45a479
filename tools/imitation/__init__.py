"""Trains the network that bots move by on recorded people, and tries to tell its play from theirs."""
