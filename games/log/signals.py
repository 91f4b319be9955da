from django.dispatch import Signal

# Sent inside the transaction that appends the game's last event, with `game`, `fold` and
# `winning_line`: the moves that were not undone, if they won a game in a contest.
game_ended = Signal()
