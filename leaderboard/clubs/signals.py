from django.dispatch import Signal

# Sent with `clubs`, inside the transaction in which their members change or they close.
members_changed = Signal()
