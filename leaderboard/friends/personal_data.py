from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows, leave_out
from solitaire.site.privacy import Section, disclose

from .models import Block, Follow

export_rows("following", Follow, "player", "created_at", name="other__username")
export_rows("blocks", Block, "player", "created_at", name="other__username")

leave_out("It is on another player's private list.", (Follow, "other"), (Block, "other"))

disclose(
    Section.ACCOUNT,
    gettext_lazy(
        "Whom you follow and whom you block, and since when, is kept until you take them off that "
        "list or either of you deletes their account. No other player can see those lists, but "
        "the site’s administrators can."
    ),
)
