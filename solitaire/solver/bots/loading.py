"""Finding a bot by its name: one that comes with the project, or an author's own."""

import runpy
import sys
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from solitaire.engine import Position
from solitaire.solver.players import CAREFUL, CARELESS, MASTER, STEADY, Sitting, Skill

from . import Bot, Entrant


class NoSuchBot(Exception):
    pass


def _at_random(opening: Position) -> Bot:
    rng = Random(0)
    return lambda game: rng.sample(game["legal"], min(1, len(game["legal"])))


def _simulated(skill: Skill, opening: Position) -> Bot:
    moves = (move for move, _ in Sitting(opening).game(skill, Random(0)))
    return lambda game: moves  # the whole game, and nothing when asked again


BUILT_IN: dict[str, Entrant] = {"random": _at_random} | {
    skill.name: partial(_simulated, skill) for skill in (CARELESS, STEADY, CAREFUL, MASTER)
}


def find_entrant(name: str) -> Entrant:
    """A built-in's name, `FILE.py:NAME` or `MODULE:NAME`. A class gets a new instance each deal."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    source, _, attribute = name.rpartition(":")
    if not (source and attribute):
        raise NoSuchBot(f"{name!r} is no bot: give FILE.py:NAME, or one of {', '.join(BUILT_IN)}")
    bot = _contents(source).get(attribute)
    if not callable(bot):
        raise NoSuchBot(f"{source} has no function or class called {attribute}")
    return lambda opening: bot() if isinstance(bot, type) else bot


def _contents(source: str) -> dict[str, Any]:
    if (file := Path(source)).is_file():
        sys.path.append(str(file.parent))  # as if it were run, it may import its neighbours
        return runpy.run_path(source, run_name=file.stem)
    if all(map(str.isidentifier, source.split("."))):
        sys.path.append(str(Path.cwd()))  # as `python -m` has it, and a command does not
        try:
            return vars(import_module(source))
        except ModuleNotFoundError as error:
            if not f"{source}.".startswith(f"{error.name}."):
                raise  # it was found, and something that it imports was not
    raise NoSuchBot(f"{source} is neither a file nor a module that can be imported")
