"""Calling addresses that players give us: webhooks, and their browsers' push services."""
