name: Aerial
sprite: aerial
size: 3
