from django.dispatch import Signal

# Sent inside the transaction, with the `player` and the `other` whom they block. Both are locked.
player_blocked = Signal()
