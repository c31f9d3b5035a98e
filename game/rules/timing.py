"""Every length of time in the game, in seconds."""

# Lengths of play. `World.after` scales these.
REEL = 3.0
COUNTDOWN = 10.0
VOTE = 14.0
BALLOTS_IN_VOTE = 10  # Outside Classic, more than these lengthen it in proportion.
CHALLENGE = 20.0
ANSWERS_IN_CHALLENGE = 20  # Each answer beyond these adds a second.
REVEAL_OPEN = 10.0
REVEAL_OPEN_AN_ANSWER = 1.5
REVEAL_CLOSED = 4.0
REVEAL_CLOSED_AN_ANSWER = 0.25
STRAGGLERS = 5.0  # The most that a review has left once most of a crowd is done.
LATE_REVIEW = 7.0  # The least that a review has left when a late word joins it.
SCORES = 8.5
BOXES_IN_SCORES = 20  # Outside Classic, more than these lengthen it in proportion.
SCORES_AFTER_REVEAL = 20.0
CROWD_SCORES_A_CATEGORY = 6.0
NO_RUSHING_A_CATEGORY = 3.0
GATHER = 5.0
ALONE = 8.0
SKIP = 10.0
GO_ON = 1.5

# Allowances for networks and people. They hold however fast the game runs.
HAND_IN = 1.0
HAND_IN_AFTER_STALL = 5.0
JUDGE = 5.0
ROLL_CALL = 3.0
HEARTBEAT = 2.0
PING_AFTER = 3.0
UNHEARD = PING_AFTER + HEARTBEAT + 0.5  # How old the stamp of a page that is still there may be.
AWAY_AFTER = 10.0
STILL_WRITING = 30.0  # Someone who has been gone for less may be writing with no connection.
COME_BACK = 10.0
HOST_AWAY = 60.0
LOOK_IN = 60.0  # How often a room is advanced when nothing is due in it.
LOBBY_AWAY = 120.0
HOLD = 5 * 60.0
ABANDON_AFTER = 30 * 60.0
