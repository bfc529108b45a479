name: Sprint
effect: sprint
seconds: 10
respawn: 20
sprite: power_speed
