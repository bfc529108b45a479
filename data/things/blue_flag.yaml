name: Blue flag
components:
  flag: {team: blue}
