name: Fence
sprite: fence
size: 1
