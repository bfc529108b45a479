extends: dm
name: Sledges
description: Everyone starts with a sledge. Most kills wins.
weapons: [sledge]
