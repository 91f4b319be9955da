"""The files by which a tournament or a series is shared: a QR code, and a calendar."""

from collections.abc import Iterable
from datetime import datetime
from io import BytesIO

import icalendar
import segno
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from leaderboard.tournaments.models import Organised
from solitaire.api.routes import TextFile


class CalendarFile(TextFile):
    media_type = "text/calendar"


def qr_picture(link: str) -> HttpResponse:
    segno.make_qr(link).save(picture := BytesIO(), kind="svg", light="white", omitsize=True)
    return HttpResponse(picture.getvalue(), "image/svg+xml")


def calendar_entry(
    terms: Organised, link: str, start: datetime, end: datetime, **more: object
) -> icalendar.Event:
    entry = icalendar.Event()
    invitation = _("A solitaire tournament. Play at %(link)s") % {"link": link}
    about = f"{terms.description}\n\n{invitation}".lstrip()
    fields = {"summary": terms.name, "description": about, "url": link}
    times = {"dtstamp": timezone.now(), "dtstart": start, "dtend": end}
    for name, value in (fields | times | more).items():
        entry.add(name, value)
    return entry


def calendar_file(name: str, entries: Iterable[icalendar.Event], /, **more: object) -> CalendarFile:
    file = icalendar.Calendar()
    for key, value in {"prodid": "-//Solitaire//Tournaments//EN", "version": "2.0", **more}.items():
        file.add(key, value)
    for entry in entries:
        file.add_component(entry)
    return CalendarFile(name, file.to_ical().decode())
