"""The games' rules, as the API shows them."""
