"""The system's Firefox, which Playwright cannot drive, worked over WebDriver BiDi."""

import itertools
import json
import os
import signal
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.services import program, signal_family
from tests.support.waiting import eventually

TIMEOUT = 120

# It talks to the server under test, and to nobody else.
PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}

# The middle of the top edge, which shows even of a covered card. Null while something hides it.
_POINT = """(selector) => {
  const element = document.querySelector(selector);
  element?.scrollIntoView({block: "nearest"});
  const box = element?.getBoundingClientRect();
  return box?.width ? {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + 6)} : null;
}"""


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self.errors = []  # from the console, and uncaught
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(timeout=TIMEOUT))).get("id") != id:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def read(self, expression):
        answer = self._call(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then(JSON.stringify)",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def wait_for(self, selector):
        """Wait until it shows, and give a point on it."""
        return eventually(lambda: self.read(f"({_POINT})({json.dumps(selector)})"))

    def click(self, selector):
        self.drag(selector, selector)

    def drag(self, source, target):
        self._perform(
            "pointer",
            {"type": "pointerMove", **self.wait_for(source)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerMove", **self.wait_for(target)},
            {"type": "pointerUp", "button": 0},
        )

    def type(self, keys):
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self._perform("key", *strokes)

    def _perform(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", context=self._tab, actions=[source])


@contextmanager
def running_firefox(profile):
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(
        [program("firefox-esr"), *flags, "about:blank"],
        env=os.environ | {"HOME": str(profile), "MOZ_CRASHREPORTER_DISABLE": "1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            greeting = next(line for line in process.stderr if "BiDi listening on" in line)
            url = f"{greeting.split()[-1]}/session"
            with connect(url, proxy=None, open_timeout=TIMEOUT, ping_interval=None) as socket:
                yield Firefox(socket)
        finally:
            signal_family(process, signal.SIGKILL)
