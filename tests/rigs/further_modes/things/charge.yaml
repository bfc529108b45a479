extends: bomb
name: Charge
components: {portable: {side: red}}
