extends: survivor
name: Timid
nodes:
  goals:
    selector: [run_away, urgent_duty, heal, duty, kill, find]
  run_away:
    when: enemy_within(10) and not carrying_flag
    until: not enemy_within(16)
    do: retreat
  heal:
    when: health_below(0.8) and health_to_be_had
    until: not health_below(1) or not health_to_be_had
