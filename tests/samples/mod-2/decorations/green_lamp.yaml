extends: lantern
name: Green lamp
colour: "#8cffd8"
