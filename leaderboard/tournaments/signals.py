from django.dispatch import Signal

# Sent inside the transaction, with the `tournament`, once it has its rounds.
tournament_created = Signal()
