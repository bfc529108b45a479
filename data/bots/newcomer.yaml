# Even match slides down to this, one rung below `rookie`.
extends: rookie
name: Newcomer
description: Still learning which key does what. It shoots seldom, and seldom at you.
senses:
  reaction: 0.65
hands:
  flick_time: 0.45
  tremor: 20
  click_time: 2
  pauses: 24
  pause_time: 1.2
