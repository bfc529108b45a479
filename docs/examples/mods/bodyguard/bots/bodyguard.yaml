# godash play --mod docs/examples/mods/bodyguard --mode tdm --bots casual,bodyguard,casual
extends: veteran
name: Bodyguard
description: Stays at your side, and shoots whoever comes near.
colour: "#5c7080"
crest: crest_helmet
tree: bodyguard
lines:
  start: Stay close.
  kill: [Threat removed., "Not today, {other}."]
  death: Go on without me!
