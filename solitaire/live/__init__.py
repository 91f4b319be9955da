"""Pushing changes to sockets.

A push is best effort and never delays an answer. The database holds the truth, and a feed that
misses a message finds the change when it polls.
"""
