from django.dispatch import Signal

# Sent with `clubs`, inside the transaction in which their members change or they close.
members_changed = Signal()

# Sent with the `club` that is about to be deleted. Unless its last member has `confirmed` that, a
# receiver may refuse by raising a Problem.
club_closing = Signal()
