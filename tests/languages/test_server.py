"""Refusals, letters and the account's pages, in another language."""

import ast
import re
from pathlib import Path

import pytest
from django.utils import translation

from leaderboard.models import Solution
from solitaire.accounts.job_notifications import for_its_reader
from solitaire.accounts.jobs import send_letters
from solitaire.accounts.models import Notice, Player
from solitaire.api import throttle
from solitaire.api.problems import Problem
from solitaire.engine.sentences import Grouped, Sentence, Term, from_json, to_json
from tests.support.contests import USK, give_up, sweep
from tests.support.deals import stock
from tests.support.duels import challenge, finish
from tests.support.pseudo_language import CARRIER, latin_words, unmarked
from tests.support.pseudo_language import pseudo as in_greek
from tests.support.visitors import PASSWORD

ROOT = Path(__file__).parents[2]
PRODUCT = ("games", "leaderboard", "solitaire")
IN_ENGLISH = re.compile(  # what only hosts and programmers read
    r"admin|/(client|management|migrations|schema)/|/site/(forms|logos|models)"
    r"|/server/(metrics|redis_address)"
)
REFUSING = {kind.__name__ for kind in Problem.__subclasses__()}
REFUSING |= {"ValidationError", "BadAddress", "NoLookup", "of_field", "for_seconds"}


@pytest.fixture
def daily(db, clock, settings):
    settings.DAILY_VARIANTS = ["usk"]
    stock("usk")


def is_bare(node):
    match node:
        case ast.Constant(str(text)):
            return " " in text  # or else it is a field's name, or a code
        case ast.JoinedStr(parts) | ast.Dict(_, parts) | ast.List(parts):
            return any(map(is_bare, parts))
        case ast.BinOp(first, _, second) | ast.IfExp(_, first, second):
            return is_bare(first) or (is_bare(second) and not isinstance(second, ast.Dict))
    return False


def bare_refusals(source):
    for call in ast.walk(ast.parse(source)):
        if (
            isinstance(call, ast.Call)
            and ast.unparse(call.func).rpartition(".")[2] in REFUSING
            and any(map(is_bare, call.args))
        ):
            yield call.lineno


@pytest.mark.parametrize(
    "call",
    ['Invalid("No good")', 'Closed(f"{it} closed")', 's.ValidationError({"a": "No %s" % b})'],
)
def test_a_bare_refusal_is_noticed(call):
    assert list(bare_refusals(f"raise {call}")) == [1]


def test_no_refusal_is_raised_with_a_bare_string():
    files = {
        file.relative_to(ROOT).as_posix(): file.read_text("utf-8")
        for top in PRODUCT
        for file in (ROOT / top).rglob("*.py")
    }
    refusing = re.compile(rf"({'|'.join(REFUSING)})\(")
    assert [
        f"{name}:{line}"
        for name, source in files.items()
        if refusing.search(source) and not IN_ENGLISH.search(name)
        for line in bare_refusals(source)
    ] == []


def test_every_throttle_has_its_sentence():
    for action, limit in throttle.LIMITS.items():
        assert limit.refusal == f"Too many {action}."


def test_a_refusal_follows_accept_language_and_keeps_its_codes(db, client, pseudo):
    english, foreign = (client.get("/api/v1/games/x", headers=each).json() for each in ({}, pseudo))
    assert foreign == english | {part: in_greek(english[part]) for part in ("title", "detail")}
    assert foreign != english


def test_an_account_chooses_its_language_and_takes_that_back(ada):
    assert ada.get("/me/language")["offered"]["uk"] == "Українська"
    assert ada.post("/me/language", {"language": "uk"})["language"] == "uk"
    assert "language" in ada.post("/me/language", {"language": "xx"}, 400)["fields"]
    assert ada.get("/me/language")["language"] == "uk"
    assert ada.post("/me/language", {"language": None})["language"] is None


@pytest.mark.parametrize(
    ("chosen", "asked_in", "is_english"),
    [("", CARRIER, False), (CARRIER, "en", False), ("en", CARRIER, True)],
)
def test_a_letter_is_in_the_accounts_language_or_else_in_its_requests(
    ada, client, pseudo, settings, mailoutbox, chosen, asked_in, is_english
):
    settings.SENDS_EMAIL, settings.PUBLIC_URL = True, "https://cards.test"
    Player.objects.update(language=chosen)
    client.force_login(Player.objects.get())
    body, headers = (
        {"email": "ada@example.org", "current_password": PASSWORD},
        {"Accept-Language": asked_in},
    )
    client.post("/api/v1/me/email", body, "application/json", headers=headers)
    Player.objects.update(email_confirmed=True)
    client.post("/api/v1/recovery/link", body, "application/json", headers=headers)
    send_letters()
    words = [
        latin_words(f"{each.subject} {each.body}", ["ada", "Solitaire"]) for each in mailoutbox
    ]
    assert list(map(bool, words)) == [is_english, is_english]


def test_a_stored_sentence_is_worded_as_it_would_have_been(pseudo):
    piles = (Term("cards", "stock"), Sentence("pile {number}", number=3))
    sentence = Sentence("{count} cards in {piles}", count=Grouped(1000), piles=piles)
    with translation.override(CARRIER):
        assert str(from_json(to_json(sentence))) == str(sentence)


def test_a_rejected_solution_is_worded_for_its_reader(daily, ada, client, pseudo):
    give_up(ada)
    path = f"/solutions/{ada.post(f'{USK}/solutions', {'moves': ['t1-t1']}, 202)['id']}"
    sweep()
    client.force_login(Player.objects.get())
    english = ada.get(path)["detail"]
    foreign = client.get(f"/api/v1{path}", headers=pseudo).json()["detail"]
    assert (english, latin_words(foreign)) == (Solution.objects.get().detail, [])
    notice = Notice.objects.get(message__type="solution").message
    with translation.override(CARRIER):
        assert for_its_reader(notice)["solution"]["detail"] == foreign
    Solution.objects.update(reason=None)  # as an earlier release left it
    assert client.get(f"/api/v1{path}", headers=pseudo).json()["detail"] == english


@pytest.mark.long
def test_the_pages_are_marked(daily, ada, ben, client, pseudo, settings):
    settings.SENDS_EMAIL = settings.PUSH = True
    app = ada.post("/apps", {"name": "Mine", "redirect_uris": ["https://app.test/"]})["id"]
    ada.post("/tokens", {"label": "Mine"})
    finish(ben, challenge(ben, ada))
    consent = (
        f"/oauth/authorize?client_id={app}&redirect_uri=https://app.test/&response_type=code"
        f"&code_challenge={'a' * 43}&code_challenge_method=S256&scope=play"
    )

    def unmarked_on(*paths):
        for path in paths:
            page = client.get(path, headers=pseudo)
            assert page.status_code == 200, path
            main = "<main" + page.text.partition("<main")[2].partition("</main>")[0]
            yield from unmarked(main, ["ada", "ben", "Mine", "app.test", "Solitaire"])

    found = [
        *unmarked_on(
            "/signin", "/signup", "/recovery", "/recovery/x", "/join/x", "/account/deleted"
        )
    ]
    client.force_login(Player.objects.get(username="ada"))
    found += unmarked_on(
        "/account", "/account/developers", "/account/recovery-code", "/account/email/x"
    )
    found += unmarked_on(consent, "/inbox", "/inbox/notifications", "/pages/privacy")
    assert found == []
