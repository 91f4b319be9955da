"""A script that prints the queues, commands and flags of whichever version is on Python's path."""

import io
import re
import sys
from contextlib import redirect_stdout, suppress

import django
from django.core.management import get_commands

from solitaire.server.celery import app
from solitaire.server.cli import main

OURS = ("solitaire", "games", "leaderboard")


def help_for(*command):
    sys.argv = ["solitaire", *command, "--help"]
    with redirect_stdout(io.StringIO()) as text, suppress(SystemExit):
        main()
    return text.getvalue()


def names():
    django.setup()
    yield from (f"queue {queue.name}" for queue in app.conf.task_queues)
    commands = {name for name, owner in get_commands().items() if owner.startswith(OURS)}
    for command in commands | {*re.findall(r"^  (\w+)  ", help_for(), re.MULTILINE)}:
        for option in re.findall(r"^  (-\S+(?: \S+)*)", help_for(command), re.MULTILINE):
            yield from (f"{command} {flag}" for flag in re.findall(r"(?<!\S)-[\w-]+", option))


if __name__ == "__main__":
    print(*names(), sep="\n")
