"""One module for each `godash` command, found by its name."""
