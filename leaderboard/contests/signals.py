from django.dispatch import Signal

# Sent with a `contest` and the `replays` of some valid attempts at it, just before they are marked
# as verified. Any `flags` that a receiver gives them are stored then. It may be sent twice for one.
attempts_replayed = Signal()

# Sent once, with the locked `contest` as its kind's own model, in the transaction that unseals it.
contest_finalised = Signal()

# Sent inside the transaction, with the `attempt`, when a moderator or an organiser rules on it.
# With a `club`, the ruling holds only there.
attempt_ruled = Signal()
