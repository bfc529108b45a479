"""Play with no window, and what is measured of it: matches of bots, trips across a map, and traces."""
