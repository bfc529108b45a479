"""Movement learned from recorded people. A network proposes keys, aim and clicks, and look-ahead chooses."""
