from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .animations import MOST_KEPT
from .models import Animation

export_rows("animations", Animation, "asked_by", "game created_at")

disclose(
    Section.PLAY,
    "The site keeps the last {most} animations of games, and who asked for each.",
    most=MOST_KEPT,
)
