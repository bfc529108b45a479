extends: core
name: Blue obelisk
components: {health: {points: 600}}
