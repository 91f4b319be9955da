from datetime import timedelta

from django.conf import settings
from django.utils.translation import gettext_lazy, ngettext_lazy

from solitaire.api import throttle
from solitaire.site.privacy import Section, disclose

from . import daily_backups

disclose(
    Section.ABUSE,
    gettext_lazy(
        "To limit how fast anyone can act, requests are counted under a hash of your account or "
        "your network address. A count is kept for at most {period}."
    ),
    when=lambda: settings.THROTTLE,
    period=timedelta(seconds=throttle.DAY),
)
disclose(
    Section.BROWSER,
    gettext_lazy(
        "Your browser’s own storage keeps your settings, the lessons and deals that you have "
        "seen, moves that are still to be sent and, while its tab is open, a new recovery code. "
        "The pages load nothing from other sites."
    ),
)
disclose(
    Section.SERVER,
    gettext_lazy(
        "The server’s log has a line for each request, with its time, its kind and your network "
        "address. Whoever runs the site decides how long the log is kept."
    ),
    when=lambda: settings.LOGS_REQUESTS,
)
disclose(
    Section.SERVER,
    gettext_lazy(
        "The server’s log records faults, and not each request. Whoever runs the site decides how "
        "long the log is kept."
    ),
    when=lambda: not settings.LOGS_REQUESTS,
)
disclose(
    Section.SERVER,
    ngettext_lazy(
        "The server backs up its database each day, and keeps the last {most} backup at most. "
        "What is deleted stays in those until they are replaced.",
        "The server backs up its database each day, and keeps the last {most} backups at most. "
        "What is deleted stays in those until they are replaced.",
        daily_backups.MOST_KEPT,
    ),
    when=daily_backups.are_on,
    most=daily_backups.MOST_KEPT,
)
disclose(
    Section.SERVER,
    gettext_lazy(
        "Whoever runs the site can read its database, and may keep backups of their own. A proxy "
        "or a hosting company in front of the server may keep its own log of network addresses."
    ),
)
