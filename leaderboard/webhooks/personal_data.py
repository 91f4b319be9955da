from django.conf import settings
from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from .deliveries import LISTED_FOR
from .models import Webhook

export_rows(
    "webhooks",
    Webhook,
    "player",
    "id label format language events variants public_tournaments active created_at",
)

disclose(
    Section.SERVER,
    gettext_lazy(
        "Players can set up webhooks, which send other servers and chats the names and results "
        "that they can see here. Yours are kept until you delete them, and a record of each call "
        "for {period}."
    ),
    when=lambda: settings.WEBHOOKS,
    period=LISTED_FOR,
)
