"""The challenges that are open, and who can see each. A challenge is its challenger's seat.

One that a block or a setting hides is stored like any other, and is only left out here. So its
challenger cannot tell it from one that is not answered.
"""

from typing import Annotated, TypedDict

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from leaderboard.friends.models import Follow
from leaderboard.friends.relations import blocks_between
from solitaire.accounts.models import Player
from solitaire.api.problems import NotFound
from solitaire.api.values import Time, iso

from .models import ChallengeSettings, Seat

NOT_OPEN = gettext_lazy("This challenge is over, or is for someone else")


class ChallengeDocument(TypedDict):
    id: Annotated[str, "Once you accept, it is the id of your duel."]
    challenger: str
    variant: str
    seconds: Annotated[int, "The time limit."]
    by_link: Annotated[bool, "It names nobody, and is for the first who accepts."]
    created_at: Time
    expires_at: Time


class ChallengeSettingsDocument(TypedDict):
    following_only: Annotated[bool, "You see challenges only from those whom you follow."]


def challenge_document(challenge: Seat) -> ChallengeDocument:
    """It says nothing of the challenger's game."""
    assert challenge.duel is not None
    assert challenge.duel.due_at is not None
    return {
        "id": challenge.code,
        "challenger": challenge.player.username,
        "variant": challenge.variant,
        "seconds": challenge.duel.seconds,
        "by_link": challenge.rival_id is None,
        "created_at": iso(challenge.created_at),
        "expires_at": iso(challenge.duel.due_at),
    }


def open_challenges() -> QuerySet[Seat]:
    """Answering one, or calling it off, makes its duel due."""
    return Seat.objects.filter(
        is_challenge=True, duel__finalised_at=None, duel__due_at__gt=timezone.now()
    )


def challenges_for(player: Player) -> QuerySet[Seat]:
    """Those that wait for the player's answer, the newest first, ready for `challenge_document`."""
    named = answerable_by(player).filter(rival=player).order_by("-created_at", "-pk")
    return named.filter(is_welcome(receiver="rival", sender="player"))


def is_welcome(receiver: str, sender: str) -> Q:
    """Whether the receiver's setting lets a challenge through. Both name fields of the query."""
    is_choosy = ChallengeSettings.objects.filter(player=OuterRef(receiver), following_only=True)
    follows = Follow.objects.filter(player=OuterRef(receiver), other=OuterRef(sender))
    return ~Exists(is_choosy) | Exists(follows)


def answerable_by(viewer: Player | None) -> QuerySet[Seat]:
    """Those that nothing bars the viewer from, whomever they name."""
    sound = open_challenges().filter(
        player__is_banned=False, player__deleted_at=None, duel__attempts__disqualified=False
    )
    if viewer:
        sound = sound.exclude(player=viewer).exclude(
            Exists(blocks_between(viewer, OuterRef("player")))
        )
    return sound.select_related("player", "duel")


def visible_challenge(code: str, viewer: Player | None) -> Seat | None:
    """One that names the viewer, or one that is for whoever has its link."""
    for_them = Q(rival=None)
    if viewer:
        for_them |= Q(pk__in=challenges_for(viewer).values("pk"))
    return answerable_by(viewer).filter(for_them, code=code).first()


def find_challenge(id: str, viewer: Player | None) -> Seat:
    if challenge := visible_challenge(id, viewer):
        return challenge
    raise NotFound(NOT_OPEN)


def is_following_only(player: Player) -> bool:
    return ChallengeSettings.objects.filter(player=player, following_only=True).exists()
