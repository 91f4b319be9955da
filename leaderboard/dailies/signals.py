from django.dispatch import Signal

# Sent with a locked `daily` when it becomes final, and whenever its boards change after that.
final_boards_changed = Signal()
