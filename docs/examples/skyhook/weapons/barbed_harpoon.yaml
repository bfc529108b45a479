extends: harpoon
name: Barbed harpoon
damage: 50
sound: harpoon
