from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .models import Attempt

export_rows(
    "attempts",
    Attempt,
    "player",
    "game won cleared revealed moves seconds division state ended_at disqualified flags",
    contest="contest__path",
)

disclose(
    Section.PLAY,
    gettext_lazy(
        "The contests that you enter or organise, and your results and ratings, are kept with no "
        "time limit."
    ),
)
