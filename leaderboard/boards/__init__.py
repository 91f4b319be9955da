"""A contest's leaderboards: scores, ranks and milestones."""
