"""Round robins of bots: the matches, their ratings and the report."""
