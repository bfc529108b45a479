"""Time trials in the window."""
