extends: frost
name: Dungeon
tiles: {solid: brickwork, platform: beam}
tile_tops: {solid: mossy_brickwork}
decorations: []
weather: {specks: 0}
