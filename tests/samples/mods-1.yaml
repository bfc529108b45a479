# Later mods win.
format: 1
order: [mod-1, mine]
disabled: [mine]
