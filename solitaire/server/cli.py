"""The `solitaire` command: all that manage.py offers, and tools that need no server."""

import gc
import sys

from solitaire.formats import cli as file_tools
from solitaire.solver import cli as solver_tools

USAGE = """\
Usage: solitaire COMMAND [options]

  serve      run the server: pages, API, websockets and jobs
  solve      search one deal for a win
  survey     estimate how many of a game's deals can be won
  seeds      add proven deals to those that a game ships with
  puzzles    mine the puzzles that a game ships with
  arena      play bots on the same deals, and compare their win rates
  replay     show a game file in the terminal
  verify     check a game file, a download of games, or a contest's record
  audit      replay every log, and check all that is derived from it
  rebuild    derive it all again
  pack       pack the logs of finished games now
  backup     write the whole database to a file
  restore    fill an empty database from such a file

`solitaire COMMAND --help` says more. `solitaire help` lists Django's commands too, such as
createsuperuser and changepassword."""


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    for tools in (solver_tools, file_tools):
        if arguments[0] in tools.COMMANDS:
            sys.exit(tools.main(arguments))
    _manage()


def _manage() -> None:
    from django.core.management import execute_from_command_line
    from django.db import DatabaseError

    from .environment import load_settings

    gc.set_threshold(10_000)  # replays and migrations make many objects, and few garbage cycles
    load_settings()
    try:
        execute_from_command_line()
    except DatabaseError as error:
        cause = str(error).partition("\n")[0]
        sys.exit(
            f"solitaire: Cannot use the database ({cause}). Check that it is running and migrated, "
            "and that DATABASE_URL, or SOLITAIRE_DATA_DIR for SQLite, is right."
        )
