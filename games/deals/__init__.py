"""Deals that the solver has proven winnable: mining them, and the pools for casual games."""
