"""Keeping browsers signed in. A guest has nothing but their session to come back with."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from solitaire.api.prepared_queries import Slot, prepared

from .models import Player

_RENEWED_ON = "renewed_on"
_BATCH = 500


class SessionStore(db.SessionStore):
    """Django's, read by a prepared query. Its name must stay: signatures are salted with it."""

    def load(self) -> dict[str, Any]:
        found = _unexpired(self.session_key, timezone.now())
        return self.decode(found[0][0]) if found else super().load()  # which drops the key


@prepared
def _unexpired(key: Slot, now: Slot) -> QuerySet[Session, Any]:
    return Session.objects.filter(pk=key, expire_date__gt=now).values_list("session_data")


class RenewSessions(MiddlewareMixin):
    """A session that is used is saved once a day, which starts its year again."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, today = request.session, timezone.now().date().isoformat()
        was_used = session.accessed and response.status_code < 500
        if was_used and SESSION_KEY in session and session.get(_RENEWED_ON) != today:
            session[_RENEWED_ON] = today
        return response


def owners(contents: Mapping[str, Mapping[str, Any]]) -> dict[str, Player]:
    """Whom each session signs in, given what each key holds. Those that sign in nobody are left
    out. Django's `get_user` would take two queries for each, and may change a session's key."""
    ids = {key: int(data[SESSION_KEY]) for key, data in contents.items() if SESSION_KEY in data}
    players = Player.objects.in_bulk(ids.values())
    return {
        key: player
        for key, id in ids.items()
        if (player := players.get(id))
        and contents[key].get(HASH_SESSION_KEY)
        in (player.get_session_auth_hash(), *player.get_session_auth_fallback_hash())
    }


def sign_with_the_present_key() -> None:
    """Sign every session again, so that the fallback keys are not needed for a whole year."""
    if not settings.SECRET_KEY_FALLBACKS:
        return
    sessions, after = Session.objects.order_by("pk"), ""
    while batch := list(sessions.filter(pk__gt=after)[:_BATCH]):
        _sign_again(batch)
        after = batch[-1].pk


def _sign_again(sessions: Sequence[Session]) -> None:
    contents = {session.pk: session.get_decoded() for session in sessions}
    stored = {session.pk: session.session_data for session in sessions}
    for key, player in owners(contents).items():
        if contents[key][HASH_SESSION_KEY] != (proof := player.get_session_auth_hash()):
            data = SessionStore().encode(contents[key] | {HASH_SESSION_KEY: proof})
            Session.objects.filter(pk=key, session_data=stored[key]).update(session_data=data)
