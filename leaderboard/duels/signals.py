from django.dispatch import Signal

# Sent inside the transaction that begins the challenger's game, with the `player` who is challenged
# and the `challenge`, as `challenges_for` lists it. It is not sent for one that they cannot see.
player_challenged = Signal()

# Sent inside the transaction that makes a duel final, once for each `player`, with the `duel` as
# their document. It is sent for one that both played or that was declined, but not to a player who
# has since blocked the other. One that nobody answered sends none, whether or not a block hid it.
duel_decided = Signal()
