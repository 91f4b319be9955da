"""What every kind of contest shares: deals, attempts, verification, the seal and its lifting."""
