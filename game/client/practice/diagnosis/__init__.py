"""The parts of the results that tell a player how they played."""
