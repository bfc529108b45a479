extends: lantern
name: Ghost lamp
colour: "#8cffd8"
