"""What every route and socket shares: errors, bodies, paging and throttles."""
