"""Time trials: one fighter, a mode's checkpoints and the clock; ghosts, the bots that set par, and records."""
