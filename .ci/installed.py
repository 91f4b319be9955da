"""Use an installed `solitaire serve` as a newcomer would. Run with that installation's Python."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin

import httpx

import solitaire
from solitaire.client import Client
from solitaire.solver.deals.shipped import shipped_deals

PAGES = ["/", "/rules", "/dailies/today", "/signin", "/api/docs", "/admin/login/"]
LINKED = re.compile(r"""(?:src|href)="(/static/[^"#]+)|from "(\.[^"]+\.js)\"""")


def fetch_with_its_files(web: httpx.Client, path: str, fetched: set[str]) -> None:
    """A page, its static files, and the modules that those import."""
    if path not in fetched:
        fetched.add(path)
        text = web.get(path).raise_for_status().text
        for linked, imported in LINKED.findall(text):
            fetch_with_its_files(web, urljoin(path, linked or imported), fetched)


def use(url: str) -> None:
    with Client(url) as client, httpx.Client(base_url=url, timeout=60) as web:
        assert "/games" in client.get("/schema")["paths"]

        client.guest()
        game = client.new_game("usk")
        assert game["winnable"]
        seed = client.move(game, "resign")["seed"]
        with client.connect(client.new_game("usk", seed=seed)) as live:
            assert live.move(*dict(shipped_deals("usk"))[seed])["status"] == "won"

        fetched: set[str] = set()
        for page in [*PAGES, f"/games/{game['id']}", f"/games/{client.new_game('usk')['id']}"]:
            fetch_with_its_files(web, page, fetched)
        assert {".css", ".js", ".svg"} <= {Path(path).suffix for path in fetched}


def main() -> None:
    assert Path(solitaire.__file__).is_relative_to(sys.prefix), solitaire.__file__
    with tempfile.TemporaryDirectory() as data:
        settings = {"SOLITAIRE_DATA_DIR": data, "SOLITAIRE_MINING": "off", "PORT": "0"}
        command = [Path(sys.prefix) / "bin" / "solitaire", "serve"]
        environment = {"PATH": os.defpath, **settings}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                announced = (re.search(r"http://\S+", line) for line in server.stdout)
                address = next(filter(None, announced), None)
                use(address[0] if address else sys.exit("The server did not start"))
            finally:
                server.terminate()


main()
