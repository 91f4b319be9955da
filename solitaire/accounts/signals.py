from django.dispatch import Signal

# Sent inside the transaction, with `player`, after they register, are banned or unbanned, or leave.
player_changed = Signal()
