name: Conveyor right
description: Ground that carries whatever stands on it to the right.
blocks: true
carry: 6
colour: "#e0a030"
