"""Sharing one server fairly: a queue, thread pools and child processes."""
