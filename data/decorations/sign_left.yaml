name: Sign to the left
sprite: sign_left
size: 1.7
