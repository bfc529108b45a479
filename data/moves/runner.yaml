# Every move, at the standard charges.
forbid: []
