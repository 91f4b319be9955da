"""What organisers write on a club, a tournament or a series: a description, and a notice."""
