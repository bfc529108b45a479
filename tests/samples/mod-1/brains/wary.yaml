nodes:
  root:
    selector: [heal, kill, find]
  heal:
    when: health_below(0.5) and health_to_be_had
    do: [recover, shoot]
  kill:
    when: enemy_in_view
    do: [fight, shoot, dodge]
  find:
    do: explore
