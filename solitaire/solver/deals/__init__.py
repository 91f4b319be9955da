"""Winnable deals: mining and building them, their grades, and those that the package ships."""
