name: Anvil
sprite: anvil
size: 1
