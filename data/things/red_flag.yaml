name: Red flag
components:
  flag: {team: red}
