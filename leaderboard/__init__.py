"""Competitions: dailies, races, their verification and boards, clubs and seasons."""
