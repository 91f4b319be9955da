from django.dispatch import Signal

# Sent with `game` and `fold`, inside the transaction that appends the game's last event.
game_ended = Signal()
