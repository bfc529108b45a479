"""The slow part of starting a match: compiling the kernels and learning the map."""
