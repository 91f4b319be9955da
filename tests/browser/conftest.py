"""The system's Chromium, driven by Playwright against a real server."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from .screens import DESKTOP
from .table import Table

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
TIMEOUT_MS = 30_000
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def require(found, advice):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    return found


@pytest.fixture(scope="session", autouse=True)
def chromium():
    """Looked for first, so that no server is started for tests that will skip."""
    paths = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return require(next(filter(None, paths), None), "Browser tests need Chromium on PATH")


# Not for the whole session: Playwright runs an event loop, beside which Django refuses queries.
@pytest.fixture(scope="package")
def browser(chromium):
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def console_errors():
    """Fails the test if any is left. A test that expects some clears them."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, server, console_errors):
    """Opens a browser of its own, with its own cookies. Options are those of a context."""
    contexts = []

    def note(message):
        if message.type == "error":
            console_errors.append(f"{message.text} ({message.location['url']})")

    def open_page(viewport=DESKTOP, **options):
        defaults = {
            "reduced_motion": "reduce",
            "service_workers": "block",  # one would hide requests from `page.route`
            "permissions": ["clipboard-read", "clipboard-write"],
        }
        context = browser.new_context(base_url=server.url, viewport=viewport, **defaults | options)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", note)
        context.on("weberror", lambda error: console_errors.append(str(error.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def table(page):
    return Table(page)


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` lists the serious and critical faults of accessibility."""
    require(AXE.exists(), "Accessibility tests need axe-core: run `npm install`")
    source = AXE.read_text()

    def faults(page):
        page.evaluate(source)
        return [
            (violation["id"], [node["target"] for node in violation["nodes"]])
            for violation in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            if violation["impact"] in ("serious", "critical")
        ]

    return faults
