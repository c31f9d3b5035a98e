"""Every length of time in the game, in seconds."""

# Lengths of play. `World.after` scales these.
REEL = 3.0
COUNTDOWN = 10.0
VOTE = 14.0
SCORES = 8.5

# Allowances for networks and people. They hold however fast the game runs.
HAND_IN = 1.0
HAND_IN_AFTER_STALL = 5.0
AWAY_AFTER = 10.0
COME_BACK = 10.0
HOST_AWAY = 60.0
LOBBY_AWAY = 120.0
ABANDON_AFTER = 30 * 60.0
