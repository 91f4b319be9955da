from django.dispatch import Signal

# Sent inside the transaction that begins the challenger's game, with the `duel`, the `player` who
# is challenged and the `other`. It is not sent for one that they cannot see.
player_challenged = Signal()

# Sent inside the transaction that makes a `duel` final, once for each `player`, with the `other`
# and any `winner`. It is sent for one that both played or that was declined, but not to one who
# has since blocked the other. One that nobody answered sends none, whether or not a block hid it.
duel_decided = Signal()
