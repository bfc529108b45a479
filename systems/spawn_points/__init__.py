"""Which of a map's spawns are used, and by which side. Judged from the tiles alone, so it needs no navigation graph."""
