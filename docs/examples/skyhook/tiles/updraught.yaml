name: Updraught
description: Rising air, which lifts whoever is in it.
push_y: 70
colour: "#b8e8ff"
