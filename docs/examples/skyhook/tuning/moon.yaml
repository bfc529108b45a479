gravity: 20
hook_length: 16
