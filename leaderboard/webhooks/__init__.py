"""Telling other servers of dailies and tournaments."""
