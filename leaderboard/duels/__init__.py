"""Two players on one deal: at the same moment if they can be, and otherwise by a recording."""
