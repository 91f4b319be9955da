"""The rules that games are made of. Each has its check, its sentences and its lesson scene."""
