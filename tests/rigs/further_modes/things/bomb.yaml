extends: ball
name: Bomb
sprite: land_mine
