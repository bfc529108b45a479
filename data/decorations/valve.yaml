name: Pipe with a valve
sprite: valve
size: 1.04
stem: pipe
