"""Letters to players. A job sends them, so no answer waits for the mail server or tells of it."""

import logging
from datetime import timedelta
from email.utils import formataddr, parseaddr
from smtplib import SMTPException, SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac

from solitaire.api.languages import active_language
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge
from solitaire.site.current import current_site

from . import email_tokens
from .models import Letter, Player

logger = logging.getLogger(__name__)

# A link lasts a day too, so whoever uses up another's letters has sent them one that works.
MOST_A_DAY = 3
MOST_ACCOUNTS_A_LETTER = 10
KEPT_FOR = timedelta(days=2)  # from the start of a letter's day

TO_SEND = Backlog(
    "letter", lambda: Letter.objects.filter(sent_at=None).exclude(player=None), since="created_at"
)


def post(kind: Letter.Kind, address: str, player: Player | None) -> None:
    """Have a letter sent, unless that mailbox has had enough for today."""
    todays = {"mailbox": _mailbox(kind, address), "day": timezone.now().date()}
    for number in range(MOST_A_DAY):
        _, new = Letter.objects.get_or_create(
            **todays,
            number=number,
            defaults={"kind": kind, "player": player, "language": active_language()},
        )
        if new:
            nudge(TO_SEND)
            return


def send(letter: Letter) -> None:
    row = Letter.objects.filter(pk=letter.pk)
    if not row.filter(sent_at=None).update(sent_at=timezone.now()):
        return  # another worker has it
    try:
        player = Player.objects.filter(letters=letter).first()
        keys = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
        if player and letter.mailbox in (_mailbox(letter.kind, player.email, key) for key in keys):
            with translation.override(player.language or letter.language):
                _write(letter.kind, player)
    except SMTPRecipientsRefused as refusal:
        if temporary := [code for code, _ in refusal.recipients.values() if code < 500]:
            row.update(sent_at=None)
            # A new error, because the refusal would put the address in the log.
            raise SMTPException(f"The mail server answered {temporary[0]}: try later") from None
        logger.warning("The mail server refused the address of letter %s", letter.pk)
    except Exception:
        row.update(sent_at=None)
        raise


def forget_old_letters() -> None:
    old = Letter.objects.filter(day__lte=timezone.now().date() - KEPT_FOR)
    unsent = old.filter(sent_at=None).exclude(player=None).values_list("pk", flat=True)
    TO_SEND.failures().filter(row__in=list(map(str, unsent))).delete()
    old.delete()


def _write(kind: str, player: Player) -> None:
    if kind == Letter.Kind.RESET:
        owners = Player.objects.reached_at(player.email)[:MOST_ACCOUNTS_A_LETTER]
        tokens = {owner.username: email_tokens.reset_token(owner) for owner in owners}
    else:
        tokens = {player.username: email_tokens.confirmations.make_token(player)}
    if tokens:
        # The site's address is the host's setting. A request's Host is whatever its sender likes.
        site = current_site()
        context = {"site": site, "url": settings.PUBLIC_URL, "tokens": tokens}
        subject, _, text = render_to_string(f"accounts/{kind}.txt", context).partition("\n\n")
        name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
        send_mail(subject, text, formataddr((name or site.name, address)), [player.email])


def _mailbox(kind: str, address: str, key: str | None = None) -> str:
    """What letters are counted by.

    Anyone may ask to confirm any address, so a.da+1@ counts as ada@. Resets go only to confirmed
    addresses, and are counted apart, so that asking in vain for one cannot use up another's.
    """
    name, _, domain = address.partition("@")
    if kind == Letter.Kind.CONFIRMATION:
        name = name.partition("+")[0].replace(".", "")
    return salted_hmac("mailboxes", f"{kind} {name}@{domain}", key, algorithm="sha256").hexdigest()
