from django.utils.translation import ngettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .animations import MOST_KEPT
from .models import Animation

export_rows("animations", Animation, "asked_by", "game language created_at")

disclose(
    Section.PLAY,
    ngettext_lazy(
        "The site keeps the last {most} animation of games, and who asked for each.",
        "The site keeps the last {most} animations of games, and who asked for each.",
        MOST_KEPT,
    ),
    most=MOST_KEPT,
)
