from django.dispatch import Signal

# Sent with a valid `attempt` and the `entries` of its log, just before it is marked as verified.
# No transaction is open, so a receiver may replay them. It may be sent twice for one attempt.
attempt_replayed = Signal()

# Sent once, with the locked `contest` as its kind's own model, in the transaction that unseals it.
contest_finalised = Signal()
