name: Pipe
sprite: pipe
place: ceiling
size: 1.04
stem: pipe
