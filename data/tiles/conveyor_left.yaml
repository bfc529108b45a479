name: Conveyor left
description: Ground that carries whatever stands on it to the left.
blocks: true
carry: -6
colour: "#e0a030"
