"""The `solitaire` command: all that manage.py offers, and tools that need no server."""

import os
import sys

from solitaire.formats import cli as file_tools
from solitaire.solver import cli as solver_tools

USAGE = """\
Usage: solitaire COMMAND [options]

  serve      run the server: pages, API, websockets and jobs
  solve      search one deal for a win
  survey     estimate how many of a game's deals can be won
  replay     show a game file in the terminal
  verify     check a game file
  audit      replay every log, and check all that is derived from it
  rebuild    derive it all again

`solitaire COMMAND --help` says more. `solitaire help` lists Django's commands too."""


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
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.server.settings")
    try:
        from django.conf import settings

        settings.INSTALLED_APPS  # noqa: B018  (Django would hide the error, and the commands)
    except ImproperlyConfigured as error:
        sys.exit(f"solitaire: {error}")
    execute_from_command_line()
