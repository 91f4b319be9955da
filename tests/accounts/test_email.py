"""Addresses and resets, with a real mail server."""

from datetime import timedelta

import pytest
from django.test import Client

from solitaire.accounts.jobs import send_letters, tidy
from solitaire.accounts.models import Letter, Player
from solitaire.accounts.outgoing_mail import MOST_A_DAY
from solitaire.jobs.models import Failure
from tests.support.mail import SITE, MailServer
from tests.support.visitors import PASSWORD

ADDRESS, NEW = "ada@example.org", "another horse entirely"


@pytest.fixture
def mail(settings, clock):
    with MailServer() as mail:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mail.port
        settings.SENDS_EMAIL, settings.PUBLIC_URL = True, SITE
        settings.DEFAULT_FROM_EMAIL = "cards@example.org"
        yield mail


def give(player, address=ADDRESS, status=200):
    answer = player.post("/me/email", {"email": address, "current_password": PASSWORD}, status)
    send_letters()
    return answer


def confirm(player, mail):
    give(player)
    player.post("/me/email/confirmation", {"token": mail.next_token(ADDRESS)}, 200)


def ask(visitor, address=ADDRESS):
    visitor.post("/recovery/link", {"email": address}, 204)
    send_letters()


def reset(visitor, token, status=200):
    return visitor.post("/recovery/reset", {"token": token, "password": NEW}, status)


@pytest.fixture
def token(ada, stranger, mail):
    confirm(ada, mail)
    ask(stranger, " Ada@Example.ORG ")
    return mail.next_token(ADDRESS)


def test_a_link_resets_a_password_once(ada, stranger, token):
    assert reset(stranger, token).keys() == {"player", "recovery_code"}
    ada.get("/me", 401)
    stranger.post("/tokens", {"username": "ada", "password": NEW}, 201)
    stranger.post("/recovery/reset", {"token": token, "password": PASSWORD}, 403)


def test_a_link_lasts_a_day(stranger, token, clock):
    clock.shift(timedelta(days=1, seconds=1))
    reset(stranger, token, 403)
    assert "no longer works" in Client().get(f"/recovery/{token}").text


def test_a_link_goes_with_its_address(ada, stranger, token):
    ada.delete("/me/email")
    reset(stranger, token, 403)


@pytest.mark.parametrize("forged", ["x", "-", "1-", "1-1-1", "z" * 13 + "-1-1", "z" * 99, "é-é-é"])
def test_a_made_up_link_is_refused(stranger, token, forged):
    reset(stranger, forged, 403)


def test_only_a_confirmed_address_is_written_to_and_no_answer_tells(ada, stranger, mail):
    give(ada)
    mail.letters.clear()
    ask(stranger)
    ask(stranger, "nobody@example.org")
    assert mail.letters == []
    assert "example.org" not in str(list(Letter.objects.values()))


def test_confirming_takes_both_the_link_and_the_account(ada, ben, stranger, mail):
    give(ada)
    link = {"token": mail.next_token(ADDRESS)}
    give(ben)
    stranger.post("/me/email/confirmation", link, 401)
    ben.post("/me/email/confirmation", link, 403)
    assert ada.post("/me/email/confirmation", link)["email_confirmed"]
    assert not give(ada, "other@example.org")["email_confirmed"]
    ada.post("/me/email/confirmation", link, 403)


def test_an_address_takes_the_password(ada, guest, mail):
    ada.post("/me/email", {"email": ADDRESS, "current_password": "wrong"}, 403)
    give(guest, status=403)
    assert mail.letters == []


@pytest.mark.parametrize(
    "address",
    ["ada", f"{ADDRESS}\nBcc: b@example.org", f"{ADDRESS},b@example.org", '"ada"@example.org'],
)
def test_only_one_plain_address_is_taken(ada, mail, address):
    assert "email" in give(ada, address, 400)["fields"]


def test_accounts_that_share_an_address_share_a_letter(ada, ben, stranger, mail):
    confirm(ada, mail)
    confirm(ben, mail)
    ask(stranger)
    [letter] = mail.letters
    assert letter.get_content().count(f"{SITE}/recovery/") == 2


def test_the_link_ignores_the_host_that_was_asked(ada, stranger, mail, settings):
    confirm(ada, mail)
    settings.ALLOWED_HOSTS = ["*"]
    stranger.request("POST", "/recovery/link", {"email": ADDRESS}, {"Host": "elsewhere.test"})
    send_letters()
    assert "elsewhere" not in str(mail.letters[0])
    assert mail.next_link(ADDRESS).startswith("/recovery/")


def test_a_mailbox_gets_few_resets_a_day(ada, stranger, mail, clock):
    confirm(ada, mail)
    for address in ["ada+1@example.org"] * 5 + [ADDRESS] * 5:
        ask(stranger, address)
    assert len(mail.letters) == MOST_A_DAY
    clock.shift(timedelta(days=1))
    ask(stranger)
    assert len(mail.letters) == MOST_A_DAY + 1


def test_a_mailbox_gets_few_confirmations_from_any_accounts_under_any_name(visitor, mail):
    for number in range(5):
        player = visitor().register(f"player{number}")
        give(player, f"a.da+{number}@example.org")
        player.delete("/me", {"current_password": PASSWORD})
    assert len(mail.letters) == MOST_A_DAY


def test_a_letter_waits_for_a_mail_server_that_is_in_trouble(ada, mail, clock):
    mail.answer_to_letter = "451 Try later"
    give(ada)
    mail.answer_to_letter = "250 OK"
    clock.shift(6)
    send_letters()
    send_letters()
    assert len(mail.letters) == 1


def test_a_refused_address_is_neither_tried_again_nor_logged(ada, mail, caplog):
    mail.answer_to_address = "550 No such mailbox"
    give(ada)
    assert not Failure.objects.exists()
    assert "refused the address" in caplog.text
    assert ADDRESS not in caplog.text


def test_an_address_that_is_refused_for_now_is_tried_again(ada, mail, clock, caplog):
    mail.answer_to_address = "450 Greylisted"
    give(ada)
    mail.answer_to_address = "250 OK"
    clock.shift(6)
    send_letters()
    assert mail.next_token(ADDRESS)
    assert ADDRESS not in caplog.text


def test_a_reset_whose_answer_is_lost_can_be_repeated(ada, stranger, mail):
    confirm(ada, mail)
    stranger.post("/recovery/link", {"email": ADDRESS})
    send_letters()
    reset = {"token": mail.next_token(ADDRESS), "password": "another horse entirely"}
    codes = {stranger.post("/recovery/reset", reset)["recovery_code"] for _ in range(2)}
    assert len(codes) == 2
    stranger.post("/recovery/reset", reset | {"password": "a third horse altogether"}, 403)


def test_an_address_goes_with_its_account(ada, stranger, mail, clock):
    confirm(ada, mail)
    stranger.post("/recovery/link", {"email": ADDRESS})
    ada.delete("/me", {"current_password": PASSWORD})
    send_letters()
    assert mail.letters == []
    assert ADDRESS not in str(list(Player.objects.values()))
    clock.shift(timedelta(days=2))
    tidy()
    assert not Letter.objects.exists()


def test_without_a_mail_server_nothing_offers_email(ada, stranger):
    give(ada, status=404)
    stranger.post("/recovery/link", {"email": ADDRESS}, 404)
    pages = [stranger.client.get(path) for path in ("/signin", "/signup", "/recovery")]
    stranger.client.force_login(Player.objects.get())
    for page in *pages, stranger.client.get("/account"):
        assert page.status_code == 200
        assert "mail" not in page.text.partition("<main")[2].lower()


def test_a_letter_writes_a_name_in_any_script(visitor, mail):
    confirm(olena := visitor().register("Олена"), mail)
    ask(olena)
    assert "a new password for Олена," in mail.letters[-1].get_content()
