from django.dispatch import Signal

# Sent with a locked `daily` when it becomes final, and whenever its boards change after that.
# `players` has the ids of those whose rows changed, or is None for everyone.
final_boards_changed = Signal()
