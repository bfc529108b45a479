name: Torch
sprite: torch
size: 2.1
