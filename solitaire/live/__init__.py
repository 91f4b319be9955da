"""Telling others that something changed: pushes to sockets, and nudges to jobs.

Both are best effort and never delay an answer. The database holds the truth, and whoever misses
a message finds the change by looking: feeds poll, and a sweep finds pending work.
"""
