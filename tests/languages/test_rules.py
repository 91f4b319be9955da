"""What the engine says, and the pages about the games, in another language."""

import json
import pickle
import re
from itertools import product

import pytest
from django.utils import translation

from solitaire.accounts.job_notifications import for_its_reader
from solitaire.accounts.models import Player
from solitaire.engine import (
    DEAL,
    REDEAL,
    VARIANTS,
    Move,
    RuleError,
    check,
    custom_variant,
    deal,
    describe,
    sentences,
    traits,
)
from solitaire.engine.lessons import aim, lesson
from solitaire.engine.sentences import Grouped, Sentence
from solitaire.formats import read_game, read_rules, write_board
from solitaire.formats.variant_detection import fits
from solitaire.web.rules.search import search, spellings
from tests.support.pseudo_language import CARRIER, latin_words, unmarked
from tests.support.pseudo_language import pseudo as in_greek

CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")
BOARD = write_board(deal(VARIANTS["freecell"], "ms1"))
FILE = "Variant: freecell\nSeed: ms1\n"


@pytest.fixture
def foreign(pseudo):
    spellings.cache_clear()
    with translation.override(CARRIER):
        yield
    spellings.cache_clear()


def english_in(*texts):
    return [text for text in map(str, texts) if latin_words(CARD.sub("", text))]


@pytest.mark.long
def test_every_games_rules_lesson_and_refusals_are_marked(foreign):
    for game in VARIANTS.values():
        texts = [game.local_name, *game.local_aliases, *game.local_notes, aim(game)]
        texts += [*describe(game), *traits(game)]
        for step in lesson(game):
            texts += [step.title, step.task, *step.morals]
        piles = ("t1", "t2", "t5", "f1", "c1", "r1", "s", "w")
        moves = [DEAL, REDEAL, *(Move(*each) for each in product(piles, piles, (0, 1, 2)))]
        opening = deal(game, "1")
        texts += {str(reason) for move in moves if (reason := check(opening, move))}
        assert english_in(*texts) == [], game


@pytest.mark.parametrize(
    ("read", "given"),
    [
        (read_game, FILE + "t1-t1"),
        (read_game, FILE + "t1-c1 ???"),
        (read_game, 'Variant: usk\nRules: {"tableau": [99, 99]}'),
        (fits, BOARD.replace("JD", "KD")),
        (fits, "9" * 12),
        (custom_variant, {"tableau": [1], "redeals": 12}),
    ],
)
def test_an_error_from_another_process_is_worded_for_its_reader(pseudo, read, given):
    with pytest.raises(RuleError) as caught:
        read(given)
    error = pickle.loads(pickle.dumps(caught.value))
    assert len(latin_words(str(error))) > 4
    with translation.override(CARRIER):
        assert latin_words(CARD.sub("", str(error)), ["tableau", "redeals", "unlimited"]) == []


def test_counts_lists_and_numbers_follow_the_catalogue(monkeypatch):
    class Ukrainian:
        def gettext(self, message):
            return {"{items} and {last}": "{items} та {last}"}[message]

        def ngettext(self, singular, plural, count):
            return "{count} карти: {sizes}" if count % 10 == 2 else "{count} карт: {sizes}"

        def pgettext(self, context, message):
            return " " if message == "," else message

    many, few = (
        Sentence("{count} cards: {sizes}", count=Grouped(count), sizes=(1, 2, 3))
        for count in (1000, 2)
    )
    assert str(many) == "1,000 cards: 1, 2 and 3"
    monkeypatch.setattr(sentences, "_translations", Ukrainian())
    assert [str(many), str(few)] == ["1 000 карт: 1, 2 та 3", "2 карти: 1, 2 та 3"]


def test_an_imported_game_with_house_rules_is_named_in_the_readers_language(foreign):
    variant = read_rules('{"name": "klondike", "tableau": [26, 26]}')
    assert str(variant.local_name) == in_greek("Klondike (house rules)")


def test_a_game_is_found_by_its_name_in_any_language(foreign):
    with translation.override("en"):
        assert search(f"пасьянс {in_greek('Spider')}", VARIANTS.values())[0].id == "spider"
    assert search("spider", VARIANTS.values())[0].id == "spider"
    assert custom_variant({"tableau": [26, 26]}, name="Spider").local_name == "Spider"


@pytest.mark.parametrize(
    ("kind", "document"),
    [
        ("hint", {"verdict": "unwinnable", "detail": "This can no longer be won"}),
        ("retry", {"detail": "The solver could not prove which move lost this game."}),
    ],
)
def test_a_jobs_answer_is_worded_for_its_reader(foreign, kind, document):
    sent = for_its_reader({"type": kind, kind: document})
    assert sent[kind] == document | {"detail": in_greek(document["detail"])}


def test_the_api_translates_prose_but_not_names(db, client, pseudo):
    game = client.get("/api/v1/variants/usk", headers=pseudo).json()
    assert (game["name"], english_in(*game["prose"], *game["notes"])) == ("Usk", [])


def test_a_rules_page_has_an_address_in_each_language(ada, client, pseudo):
    Player.objects.update(language="de")
    client.force_login(Player.objects.get())
    page = client.get(f"/{CARRIER}/rules/klondike", headers={"Accept-Language": "fr"})
    assert page["Content-Language"] == CARRIER
    assert f"<h1>{in_greek('Klondike')}</h1>" in page.text
    assert 'name="next" value="/rules/klondike"' in page.text
    links = dict(re.findall(r'hreflang="(.+?)"\s+href="http://testserver(.+?)"', page.text))
    assert (links["pt-br"], links["x-default"]) == ("/pt-br/rules/klondike", "/rules/klondike")
    assert {client.get(links[code])["Content-Language"] for code in ("en", "uk")} == {"en", "uk"}


def test_a_lesson_is_not_kept_in_another_readers_language(db, client, pseudo):
    pages = [client.get("/rules/usk/lesson", headers=each).text for each in ({}, pseudo, {})]
    assert [json.dumps("Build down") in page for page in pages] == [True, False, True]


@pytest.mark.long
def test_the_pages_are_marked(ada, client, pseudo):
    rules = {"name": "Mine", "definition": {"tableau": [26, 26]}, "based_on": "usk"}
    invented = ada.post("/variants", rules)["id"]
    client.force_login(Player.objects.get())
    paths = [
        *("/rules", "/rules?q=demon", "/rules?q=zzz", "/rules?decks=2"),
        *(f"/rules/{id}" for id in ("klondike", "usk-relaxed", "british-canister", invented)),
        *("/rules/canfield/lesson", "/puzzles", "/puzzles/daily", "/puzzles/next?variant=klondike"),
        *(f"/rules/klondike/change?{edit}" for edit in ("", "piles=6", "tableau=x", "clears=rows")),
        *(f"/paste?text={text}" for text in ("", "617", "AS", BOARD.replace("\n", "%0A"))),
    ]
    found = {}
    for path in paths:
        page = client.get(path, headers=pseudo, follow=True)
        assert page.status_code == 200, path
        main = CARD.sub("", page.text.partition("<main")[2].partition("</noscript>")[2])
        found |= dict.fromkeys(unmarked(main.partition("</main>")[0], ["ada", "Mine"]), path)
    assert not found, "\n".join(found)
