from django.dispatch import Signal

# Sent inside the transaction, with the locked `series`, when it is made or its terms change.
series_changed = Signal()

# Sent inside the transaction, with the locked `series` and the keys of its `organisers`, when it
# pauses by itself. Its `pause_reason` says why.
series_paused = Signal()
