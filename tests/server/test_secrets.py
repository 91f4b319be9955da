"""Walk every route, page and socket, and look for what nobody should see yet."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field

import pytest
from django.urls import URLResolver, get_resolver
from websockets.exceptions import ConnectionClosed

from solitaire.engine import VARIANTS, deal, parse_moves, replay
from solitaire.engine.cards import face_up, is_face_down
from tests.support.deals import known_deal
from tests.support.tournaments import organise
from tests.support.visitors import unzipped
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

VARIANT = "klondike"
SEED, LINE = known_deal(VARIANT)
PLAYED = LINE[:6]
CARD = re.compile(r"(?<![\w-])[A2-9TJQK][CDHS](?![\w-])")
# These show example cards, and nothing of any game.
MANUALS = re.compile(
    r"/(api/docs|api/v1/(schema|variants)|([\w-]+/)?rules|paste|(api/v1/)?puzzles|admin)"
)
# Nor are these any game's: the help for pasting a board, and the picture on an error page.
EXAMPLE = re.compile(r'placeholder="[^"]*"|&lt;7H&gt; is face down|<div class="fan"(?s:.*?)</div>')


def routes(patterns=None, prefix="/"):
    for pattern in patterns or get_resolver().url_patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        elif "^" not in route and not MANUALS.match(route):
            yield route


@dataclass
class Scene:
    owner: object
    game: dict
    seed: str
    moves: list
    sealed: bool
    ids: list = field(default_factory=list)

    def unseen_cards(self):
        opening, moves = deal(VARIANTS[VARIANT], self.seed), parse_moves(self.moves)
        seen = {
            card
            for made in range(len(moves) + 1)
            for pile in replay(opening, moves[:made]).piles
            for card in pile
            if not is_face_down(card)
        }
        return {face_up(card) for pile in opening.piles for card in pile} - seen


def casual(server, owner, day):
    game = owner.new_game(VARIANT, winnable=False)
    seed = server.shell(
        f"from games.models import Game; print(Game.objects.get(pk={game['id']!r}).seed)"
    )
    return Scene(owner, owner.move(game, "deal"), seed.strip(), ["deal"], sealed=False)


def attempt_under_way(server, owner, day):
    game = owner.move(owner.post(f"/dailies/{day}/{VARIANT}/attempt"), *PLAYED)
    return Scene(owner, game, SEED, PLAYED, sealed=True)


def attempt_over(server, owner, day):
    scene = attempt_under_way(server, owner, day)
    owner.move(scene.game, "resign")
    probe = [*PLAYED, "t7-t1x5"]
    solution = owner.post(f"/dailies/{day}/{VARIANT}/solutions", {"moves": probe})
    eventually(lambda: owner.get(f"/solutions/{solution['id']}")["status"] == "rejected")
    scene.ids = [solution["id"], owner.post(f"/dailies/{day}/{VARIANT}/practice")["id"]]
    return scene


def race(server, owner, day):
    code = owner.post("/races", {"variant": VARIANT})["id"]
    server.guest().post(f"/races/{code}/join")
    owner.post(f"/races/{code}/start")
    game = owner.move({"id": eventually(lambda: owner.get(f"/races/{code}")["game"])}, *PLAYED)
    return Scene(owner, game, SEED, PLAYED, sealed=True, ids=[code])


def tournament(server, owner, day):
    path = organise(server.player(), owner, rounds=[{"variant": VARIANT, "seed": SEED}])
    game = owner.move(owner.post(f"{path}/rounds/1/attempt"), *PLAYED, "resign")
    eventually(lambda: owner.get(f"{path}/standings")["me"]["rounds"][0])
    return Scene(owner, game, SEED, PLAYED, sealed=True, ids=[path.rpartition("/")[2]])


def all_said(socket, messages):
    said = []
    with suppress(ConnectionClosed):
        for message in messages:
            socket.connection.send(json.dumps(message))
            socket.until(lambda heard: said.append(heard) or "reply_to" in heard)
    return json.dumps(said)


def everything_shown(visitor, scene, day):
    """Each address, with what it answered."""
    ids = [scene.game["id"], *scene.ids]
    values = {"day": day, "variant": VARIANT, "name": scene.owner.name, "number": "1"}
    probes = [{"at": 0, "moves": [move]} for move in ("t7-t1x5", "t7-t6x2", "s-t1", "s-f")]
    for route in routes():
        if route.endswith("/attempt") and not (scene.sealed and visitor is scene.owner):
            continue  # it would deal them cards of their own
        if route.endswith("/restart") and not scene.sealed and visitor is scene.owner:
            continue  # it would end the game, which then has no secrets
        addresses = {re.sub(r"<\w+:(\w+)>", lambda m: values.get(m[1], id), route) for id in ids}  # noqa: B023
        for address in addresses:
            requests = [("GET", address + query, b"") for query in ("", "?at=0", "?board=shortest")]
            if address.startswith("/api/") and "<" in route:
                requests += [("POST", address, json.dumps(probe)) for probe in probes]
            absent = set()
            for method, path, body in requests:
                if method not in absent:
                    answer = visitor.send(method, path, body, visitor.headers)
                    absent |= {method} if answer.status_code in (404, 405) else set()
                    # A picture's bytes could spell anything. Its own tests look at what it shows.
                    is_picture = answer.headers.get("Content-Type") in ("image/png", "image/gif")
                    assert not (is_picture and scene.sealed and scene.game["id"] in address)
                    is_zip = answer.headers.get("Content-Type") == "application/zip"
                    text = unzipped(answer.content) if is_zip else answer.text
                    yield address, "" if is_picture else text
    comparison = f"/compare?a={ids[0]}&b={ids[0]}"
    yield comparison, visitor.send("GET", comparison, b"", visitor.headers).text
    sockets = [f"/{kind}/{id}" for kind in ("games", "races", "tournaments") for id in ids]
    for address in [*sockets, f"/dailies/{day}/{VARIANT}", "/me"]:
        with visitor.socket(address) as socket:
            yield address, all_said(socket, probes)


@pytest.fixture(scope="module")
def day(server):
    server.stock(VARIANT)
    return server.visitor().get(f"/dailies/today/{VARIANT}")["day"]


@pytest.mark.parametrize("set_up", [casual, attempt_under_way, attempt_over, race, tournament])
def test_no_route_or_socket_shows_a_seed_a_face_down_card_or_a_sealed_move(server, day, set_up):
    scene = set_up(server, server.player(), day)
    unseen, shown_cards = scene.unseen_cards(), set()
    assert len(unseen) > 20
    for visitor in (server.visitor(), server.guest(), scene.owner):
        outsider = scene.sealed and visitor is not scene.owner
        for address, text in everything_shown(visitor, scene, day):
            cards = set(CARD.findall(EXAMPLE.sub("", text)))
            shown_cards |= cards
            assert scene.seed not in text, address
            assert not cards & unseen, address
            if outsider and scene.game["id"] in address:
                assert not cards, address
                assert not any(f'"{move}"' in text for move in scene.moves if "-" in move), address
            elif outsider:
                assert scene.game["id"] not in text, address
    assert len(shown_cards) >= 7, "the walk should have seen the face-up cards"


def test_a_sealed_game_is_refused_to_all_but_its_owner(server, day):
    scene = attempt_over(server, server.player(), day)
    path, stranger = f"/games/{scene.game['id']}", server.guest()
    for route in ("", "/events", "/frames", "/export", "/hints", "/analysis", "/animation"):
        assert stranger.get(path + route, 403)["code"] == "sealed"
    for route in ("/hints", "/analysis", "/branch", "/challenge", "/animation"):
        for visitor in (stranger, scene.owner):
            assert visitor.post(path + route, {"at": 0}, 403)["code"] == "sealed"
    assert stranger.move(scene.game, "deal", status=403)["code"] == "sealed"
    with stranger.socket(path) as socket:
        assert socket.close_code() == 4403
