"""Background work. Whatever is pending is a row, and a Celery message only says "look now"."""
