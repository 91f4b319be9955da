"""An app's side of OAuth."""

import json
from base64 import urlsafe_b64encode
from hashlib import sha256
from urllib.parse import parse_qsl, urlencode, urlsplit

VERIFIER = "a-verifier-that-only-the-app-knows-0123456789"


def link(app, **changes):
    """The query with which an app sends a player to us. None leaves a field out."""
    challenge = urlsafe_b64encode(sha256(VERIFIER.encode()).digest()).rstrip(b"=")
    query = {
        "response_type": "code",
        "client_id": app["id"],
        "redirect_uri": app["redirect_uris"][0],
        "scope": "play",
        "state": "a state",
        "code_challenge": challenge,
        "code_challenge_method": "S256",
    }
    return urlencode({name: value for name, value in (query | changes).items() if value})


def allow(browser, app, answer="allow", headers=None, **changes):
    """The query with which the player comes back."""
    path, body = f"/oauth/consent?{link(app, **changes)}", json.dumps({"answer": answer})
    location = browser.send("POST", path, body, headers or {}).json()["location"]
    assert location.startswith(changes.get("redirect_uri") or app["redirect_uris"][0])
    return dict(parse_qsl(urlsplit(location).query))
