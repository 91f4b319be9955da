from django.dispatch import Signal

# Sent inside the transaction, with the `tournament`, once it has its rounds.
tournament_created = Signal()

# Sent inside the transaction, with the locked `tournament`, when it becomes final and after each
# later change, such as a ruling or a ban.
final_tournament_changed = Signal()

# Sent inside the transaction, with the `entrant`, when an organiser puts them out or back in.
entrant_ruled = Signal()
