from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .models import Entrant, Round, Tournament

export_rows(
    "tournaments", Entrant, "player", "tournament state reason created_at", name="tournament__name"
)
export_rows(
    "tournaments-organised",
    Tournament,
    "organiser",
    "id name description notice series starts_at ends_at cancelled created_at",
)
export_rows("tournaments-co-organised", Tournament.co_organisers.through, "player", "tournament")
export_rows("deals-chosen", Round, "chosen_by", "tournament", round="number")

disclose(
    Section.PLAY,
    gettext_lazy(
        "The name, description and notice that you give a tournament, a series or a club are "
        "shown to everyone who can see it. They outlast your account, so change them first if "
        "they tell of you."
    ),
)
