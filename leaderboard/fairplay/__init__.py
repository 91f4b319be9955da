"""Flags on results that look unfair, players' reports, and moderators' rulings."""
