from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .models import Invention, Review

export_rows("inventions", Invention, "owner", "id name definition based_on imported created_at")
export_rows("variant-reviews", Review, "asked_by", "variant finished created_at")

disclose(
    Section.PLAY,
    gettext_lazy(
        "A game that you invent is shown with your name. Its rules outlast your account, and so "
        "does its title if others have taken it up."
    ),
)
