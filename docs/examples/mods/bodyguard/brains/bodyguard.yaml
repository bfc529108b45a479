nodes:
  root:
    parallel: [goals, reflexes]
  reflexes:
    do: [shoot, dodge]
  goals:
    selector: [guard, kill, find]
  guard:
    selector: [guard_carrier, guard_person, guard_friend]
  guard_carrier:
    when: enemy_flag_is(carried)
    do: follow(carrier, 6)
  guard_person:
    when: can_follow(person)
    do: [follow(person), say("Right behind you.")]
  guard_friend:
    do: follow(friend)
  kill:
    do: fight
  find:
    do: explore
