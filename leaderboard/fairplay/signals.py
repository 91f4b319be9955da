from django.dispatch import Signal

# Sent with `club`, inside the transaction in which its organiser rules on a result.
club_ruled = Signal()
