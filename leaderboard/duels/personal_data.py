from django.conf import settings
from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows, leave_out
from solitaire.site.privacy import Section, disclose

from .models import ChallengeSettings, Seat

export_rows(
    "duels",
    Seat,
    "player",
    "variant rating is_challenge created_at",
    id="code",
    contest="duel__path",
    asked_for="rival__username",
)
export_rows("challenge-settings", ChallengeSettings, "player", "following_only")

leave_out("It is another player's request for a duel.", (Seat, "rival"))

disclose(
    Section.PLAY,
    gettext_lazy(
        "A challenge that you send is kept like any duel, with the player whom it names and "
        "whether they declined it."
    ),
)
disclose(
    Section.ABUSE,
    gettext_lazy(
        "Until a duel is final, it has a keyed hash of your browser’s mark, so that nobody is "
        "paired with themselves."
    ),
    when=lambda: settings.FLAGS,
)
