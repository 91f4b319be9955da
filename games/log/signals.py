from django.dispatch import Signal

# Sent inside the transaction that appends the game's last event, with `game` and `winning_line`:
# the moves that were not undone, if they won a game in a contest. `leaderboard.contests` has the
# attempt verified, and then `leaderboard.dailies` enters a win as a solution.
game_ended = Signal()
