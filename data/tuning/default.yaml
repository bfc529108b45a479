# How fighters move. A map or mode can override any of these under its own `tuning`.
gravity: 39                   # tiles/s²
max_speed: 70                 # tiles/s

run_speed: 15.6               # tiles/s
run_acceleration: 156         # tiles/s²
run_drag: 20                  # tiles/s²
ground_friction: 0.5          # share
air_speed: 7.8                # tiles/s
air_acceleration: 117         # tiles/s²
air_friction: 0.05            # share

jump_speed: 20.7              # tiles/s
air_jump_speed: 19.2          # tiles/s
air_jumps: 1                  # jumps
jump_cut: 0.55                # share
coyote_time: 0.1              # seconds
jump_buffer: 0.1              # seconds
corner_slip: 0.3              # tiles

dashes: 1                     # dashes
dash_speed: 30                # tiles/s
dash_time: 0.15               # seconds
dash_exit_speed: 20           # tiles/s
dash_exit_up: 0.75            # share
dash_cooldown: 0.6            # seconds

hook_length: 11.9             # tiles
hook_speed: 125               # tiles/s
hook_acceleration: 234        # tiles/s²
hook_pull_speed: 23.4         # tiles/s
hook_downward: 0.3            # share
hook_with_steering: 0.95      # share
hook_against_steering: 0.75   # share
hook_slack: 1.4               # tiles
hook_hold_time: 1.2           # seconds
hook_victim_pull: 1.5         # times
hook_holder_pull: 0.25        # times
