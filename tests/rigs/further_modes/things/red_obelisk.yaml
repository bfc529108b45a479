extends: core
name: Red obelisk
components: {health: {points: 600}}
