from typing import Any

from rest_framework import serializers

from leaderboard.noticeboards.serializers import TextField
from solitaire.api.paging import CursorQuery

from .models import Ruling


class NewReview(serializers.Serializer[Any]):
    contest = serializers.CharField(max_length=60, help_text="Its path, as a game's `contest`.")
    note = TextField(max_length=500, help_text="For the moderators.")


class NewReport(NewReview):
    player = serializers.CharField(max_length=30, help_text="Whose result it is.")


class JurisdictionQuery(serializers.Serializer[Any]):
    club = serializers.SlugField(required=False, help_text="As this club's organiser.")
    event = serializers.CharField(
        max_length=60, required=False, help_text="As the organiser of `tournaments/{id}`."
    )


class CasesQuery(JurisdictionQuery, CursorQuery):
    status = serializers.ChoiceField(["open", "decided"], default="open")


class NewRuling(serializers.Serializer[Any]):
    verdict = serializers.ChoiceField(Ruling.Verdict.values)
    reason = TextField(max_length=500, help_text="The player sees it.")
