extends: tdm
name: Freeze
description: Freeze every enemy to win a round. A team-mate's touch thaws you. First to three.
time_limit: 600
score_limit: 3
effects:
  frozen: {helpless: true, protected: true, colour: "#bfe9ff"}
counters:
  thaws: {show: true}
rules:
  kills: null
  freeze: {each: death, do: [revive(here), effect(frozen)]}
  thaw:
    each: touch(friend)
    when: other.frozen and not frozen
    do: [other.end_effect(frozen), add(thaws)]
  all_frozen:
    each: [death, departure]
    when: frozen and count(friend and not frozen) == 0
    do: end_round(enemy and alive and not frozen)
