"""The releases that today's code keeps faith with, and how to run one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import ROOT, Server
from tests.support.services import program

# A new release is one more row, and every test in this folder then runs against it too.
RELEASES = {
    "0.1.0": "4cccf3a4f3e216b6d50ccdacb85a5b325cbaf23e",
    "0.2.0": "0fbeb028f8542f243253f8a649315d1b2132c691",
}


def unpack(commit, folder):
    """The release's own files, from git's history. Without it a test skips, but in CI it fails."""
    archive = subprocess.run([program("git"), "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"git's history lacks the release {commit[:7]}: try `git fetch --unshallow`")
    subprocess.run([program("tar"), "-x"], cwd=folder, input=archive.stdout, check=True)
    shutil.copy(Path(__file__).with_name("settings.py"), folder / "upgrade_settings.py")
    return folder


class ReleasedServer(Server):
    """It runs the code in `source`, and none of today's."""

    def __init__(self, source, folder, **settings):
        own = {"PYTHONPATH": str(source), "DJANGO_SETTINGS_MODULE": "upgrade_settings"}
        super().__init__(folder, **settings | own)
        self.solitaire = [sys.executable, str(source / "manage.py")]
        self.place = {"cwd": source, "env": self.environment}  # Celery imports from `cwd` first

    def launch(self):
        self.log_file = self.folder / "release.log"
        command = [*self.solitaire, "serve", "--port", "0"]
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(command, **self.place, stdout=log, stderr=log)

    def manage(self, *arguments):
        command = [*self.solitaire, *arguments]
        done = subprocess.run(command, **self.place, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done
