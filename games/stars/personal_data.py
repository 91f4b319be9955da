from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .models import Star

export_rows("stars", Star, "player", "variant created_at")

disclose(
    Section.PLAY, gettext_lazy("The games that you star are kept until you delete your account.")
)
