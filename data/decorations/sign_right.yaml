name: Sign to the right
sprite: sign_right
size: 1.7
