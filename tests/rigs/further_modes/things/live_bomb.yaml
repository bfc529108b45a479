name: Planted bomb
sprite: land_mine
components: {body: {}}
