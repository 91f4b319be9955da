from datetime import datetime, timedelta
from typing import Any, get_args

from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, ngettext_lazy
from rest_framework import serializers

from games.play.serializers import NewGame
from games.variants.serializers import ContestVariantField
from leaderboard.noticeboards.serializers import TextField, Texts
from solitaire.api.errors import as_problem
from solitaire.api.paging import CursorQuery
from solitaire.engine import Play, RuleError, deal
from solitaire.engine.deals import LAST_MICROSOFT_DEAL, numbered_deal

from .entries import PUT_OUT
from .models import Entrant, Status, Tournament

MOST_ROUNDS = 20
LONGEST, FURTHEST_AHEAD = timedelta(days=31), timedelta(days=366)
STILL_NOW = timedelta(hours=1)  # for a form that was slow to fill in, or a clock that is behind


class RoundTerms(NewGame):
    """With a `seed`, a `number` or a `layout`, the deal is the organiser's own."""

    variant = ContestVariantField(help_text="An id or a name from `/variants`.")
    winnable = difficulty = undo = None  # type: ignore[assignment]

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs = super().validate(attrs)
        if (number := attrs.pop("number", None)) and number > LAST_MICROSOFT_DEAL:
            attrs["layout"] = numbered_deal(attrs["variant"], number)
        elif number:
            attrs["seed"] = f"ms{number}"
        seed = attrs.get("seed")
        opening = deal(attrs["variant"], seed) if seed else attrs.get("layout")
        if opening and Play.start(opening, undo=False).ending:
            raise serializers.ValidationError(_("This deal is over before its first move."))
        return attrs


class Rounds(serializers.ListSerializer[Any]):
    """Says which round is at fault."""

    def run_child_validation(self, data: Any) -> Any:
        self._number = getattr(self, "_number", 0) + 1
        try:
            return super().run_child_validation(data)
        except (RuleError, serializers.ValidationError) as error:
            reason = as_problem(error).document()["detail"]
            words = _("Round %(number)s: %(reason)s")
            raise serializers.ValidationError(
                words % {"number": self._number, "reason": reason}
            ) from None


def _rounds(**options: Any) -> Rounds:
    wrong = format_lazy(
        ngettext_lazy("Give 1 to {count} round.", "Give 1 to {count} rounds.", MOST_ROUNDS),
        count=MOST_ROUNDS,
    )
    return Rounds(
        child=RoundTerms(),
        min_length=1,
        max_length=MOST_ROUNDS,
        error_messages=dict.fromkeys(("min_length", "max_length"), wrong),
        **options,
    )


class Start(serializers.Serializer[Any]):
    starts_at = serializers.DateTimeField(help_text="Now starts it at once.")

    def validate_starts_at(self, start: datetime) -> datetime:
        if start < timezone.now() - STILL_NOW:
            raise serializers.ValidationError(_("That time has passed."))
        if start > timezone.now() + FURTHEST_AHEAD:
            raise serializers.ValidationError(_("Start within a year."))
        return start


class TournamentTerms(Texts, Start):
    name = serializers.CharField(max_length=60)
    ends_at = serializers.DateTimeField(help_text="Up to 31 days later.")
    rounds = _rounds()
    scoring = serializers.ChoiceField(Tournament.Scoring.values, default=Tournament.Scoring.MOVES)
    seconds = serializers.IntegerField(
        min_value=1,
        max_value=int(LONGEST.total_seconds()),
        allow_null=True,
        default=None,
        help_text="The limit for each round.",
    )
    undo = serializers.BooleanField(default=True)
    entry = serializers.ChoiceField(
        Tournament.Entry.values, required=False, help_text="`link`, unless a club is given."
    )
    club = serializers.SlugField(allow_null=True, default=None, help_text="One that you organise.")
    bots = serializers.BooleanField(default=False, help_text="Whether bots may enter.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        now, start, end = timezone.now(), attrs["starts_at"], attrs["ends_at"]
        attrs.setdefault("entry", Tournament.Entry.CLUB if attrs["club"] else Tournament.Entry.LINK)
        if end <= max(start, now):
            reason = _("End it after its start, and in the future.")
            raise serializers.ValidationError({"ends_at": reason})
        if end - start > LONGEST:
            words = ngettext(
                "A tournament lasts %(count)s day at most.",
                "A tournament lasts %(count)s days at most.",
                LONGEST.days,
            )
            raise serializers.ValidationError({"ends_at": words % {"count": LONGEST.days}})
        if attrs["entry"] == "club" and not attrs["club"]:
            raise serializers.ValidationError({"club": _("Say which club it is for.")})
        return attrs


class TournamentChange(TournamentTerms):
    rounds = _rounds(required=False, help_text="These replace all of its rounds.")


class Amendment(Texts):
    """All that can change after the start."""

    name = serializers.CharField(max_length=60)
    ends_at = serializers.DateTimeField()


class TournamentsQuery(CursorQuery):
    status = serializers.ChoiceField(get_args(Status), required=False)


class NewOrganiser(serializers.Serializer[Any]):
    player = serializers.CharField(max_length=30)


class EntrantRuling(serializers.Serializer[Any]):
    player = serializers.CharField(max_length=30)
    state = serializers.ChoiceField(
        [state.value for state in (*PUT_OUT, Entrant.State.ENTERED)],
        help_text="A disqualification is public, and a removal is not. `entered` undoes either.",
    )
    reason = TextField(max_length=500, help_text="For them.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["state"] != Entrant.State.ENTERED and not attrs.get("reason"):
            raise serializers.ValidationError({"reason": _("Tell the player why.")})
        return attrs
