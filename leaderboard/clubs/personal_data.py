from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .models import Club, Membership

export_rows(
    "clubs", Membership, "player", "club joined_at left_at co_organiser barred", name="club__name"
)
export_rows("clubs-organised", Club, "organiser", "id name description notice created_at")

disclose(
    Section.PLAY,
    gettext_lazy(
        "When you joined and left a club, and whether it barred you, is kept while the club exists."
    ),
)
