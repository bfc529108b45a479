"""Scripts that give the figures in the docs. They run from a checkout, and may use the rigs in tests/."""
