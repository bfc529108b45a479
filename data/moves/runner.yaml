# Every move, for speed alone, and with time to think.
forbid: []
dash: 0.01
hook: 0.01
steadiness: 0.01
foresight: 2400
