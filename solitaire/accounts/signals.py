from django.dispatch import Signal

# Sent inside the transaction, with `player`, when they register, are renamed, banned or
# unbanned, or leave. `affects_results` is false for a new name or a deletion, after which every
# result counts as it did.
player_changed = Signal()

# Sent with `guest` and `player`, outside any transaction, after a browser that was that guest has
# signed in as that player. Nobody can be the guest again.
guest_signed_in = Signal()

# Sent inside the transaction, with `player`, when they have changed or recovered their password.
password_changed = Signal()

# Sent inside the transaction, with `old_key` and `new_key`, when a browser stays signed in under a
# new session key.
session_moved = Signal()
