"""The Turing test: plans, the director that runs one, votes, clips and the figures."""
