"""The first migration imports this."""

from ..clubs.models import new_invite

__all__ = ["new_invite"]
