from django.conf import settings
from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows, leave_out
from solitaire.site.privacy import Section, disclose

from .inbox import KEPT_FOR
from .models import InboxItem, PushSubscription

export_rows(
    "inbox", InboxItem, "player", "kind path result is_read created_at", name="other__username"
)
export_rows(
    "push-subscriptions",
    PushSubscription,
    "player",
    "id host kinds hour time_zone language reminded_at created_at",
)

leave_out("It is in another player's inbox.", (InboxItem, "other"))

disclose(Section.PLAY, gettext_lazy("An item in your inbox is kept for {period}."), period=KEPT_FOR)
disclose(
    Section.SERVER,
    gettext_lazy(
        "If you turn notifications on, they are sent, encrypted, through the push service of your "
        "browser’s maker. Your browser’s address there, its language and time zone, and your "
        "choices are kept until you turn them off, sign out or change your password."
    ),
    when=lambda: settings.PUSH,
)
