"""Putting the parts together: settings, routes, Celery, and the process that serves."""
