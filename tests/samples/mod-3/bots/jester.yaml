extends: casual
name: Jester
colour: "#e86fb8"
crest: crest_shell
tactics: {objective: 0.4}
lines:
  start: ["Roll up, {other}!"]
