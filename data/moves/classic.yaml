# Walks, jumps and double jumps only.
forbid: [dash, hook]
