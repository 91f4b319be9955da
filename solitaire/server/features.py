"""The site's features. Each is a folder, and its files take effect by their names."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

# A feature imports only from those before it. Audits and rebuilds run in this order too.
FEATURES = (
    "solitaire.site",
    "solitaire.accounts",
    "solitaire.accounts.oauth",
    "games.variants",
    "games.stars",
    "games.deals",
    "games.log",
    "games.play",
    "games.replays",
    "games.files",
    "games.advice",
    "games.puzzles",
    "games.statistics",
    "games.pictures",
    "games.inventions",
    "leaderboard.contests",
    "leaderboard.boards",
    "leaderboard.clubs",
    "leaderboard.fairplay",
    "leaderboard.friends",
    "leaderboard.ratings",
    "leaderboard.dailies",
    "leaderboard.races",
    "leaderboard.tournaments",
    "leaderboard.duels",
    "leaderboard.series",
    "leaderboard.seasons",
    "leaderboard.profiles",
    "leaderboard.records",
    "leaderboard.webhooks",
    "leaderboard.reminders",
)


def modules(name: str) -> Iterator[ModuleType]:
    """The module of this name, such as `urls`, in each feature that has one."""
    wanted = (f"{feature}.{name}" for feature in FEATURES)
    return (import_module(module) for module in wanted if find_spec(module))


def functions(module: str, name: str) -> list[Any]:
    """The function of this name in each feature's module of that name, where there is one."""
    return [getattr(each, name) for each in modules(module) if hasattr(each, name)]
