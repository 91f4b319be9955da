from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .models import Search

export_rows("hints-and-analyses", Search, "player", "game kind seq address created_at")

disclose(
    Section.PLAY,
    gettext_lazy(
        "Hints and analyses are kept with their games. While one is waiting, it has a keyed hash "
        "of your network address, so that the solver is shared fairly."
    ),
)
