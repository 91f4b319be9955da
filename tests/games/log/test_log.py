import pytest
from cachetools import LRUCache
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from games.log import cache, folds, store
from games.log.folds import played
from games.log.moves import make_moves
from games.models import Event, Game
from solitaire.engine import parse_move, parse_moves
from tests.support.contests import give_up, sweep, win
from tests.support.deals import stock
from tests.support.games import BACK, THERE, WIN, almost_won


@pytest.fixture
def game(guest):
    return Game.objects.get(pk=almost_won(guest)["id"])


@pytest.mark.parametrize(
    "statement", ["UPDATE games_event SET move = 'deal'", "DELETE FROM games_event"]
)
def test_the_database_refuses_to_change_an_event(game, statement):
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        connection.cursor().execute(statement)
    assert game.events.get().move == ""


def test_a_game_does_not_depend_on_the_shuffle(guest, monkeypatch):
    game = guest.new_game(seed="4")
    monkeypatch.setattr("solitaire.engine.deals.shuffle", None)
    cache.forget_all()
    assert guest.get(f"/games/{game['id']}") == game


def test_a_log_of_format_1_opens(guest):
    """Written out by hand, as it lies in the databases of this release."""
    game = Game.objects.create(variant="freecell")
    piles = {f"f{n}": [rank + suit for rank in "A23456789TJQK"] for n, suit in enumerate("CDHS", 1)}
    layout = piles | {"f4": piles["f4"][:-1], "t1": ["KS"]}
    data = {"format": 1, "variant": "freecell", "layout": layout, "redeals_left": 0, "undo": True}
    rows = [("dealt", ""), ("moved", "t1-c1"), ("hinted", ""), ("undone", "undo"), ("expired", "")]
    for seq, (type, move) in enumerate(rows):
        game.events.create(
            seq=seq, type=type, move=move, at=timezone.now(), data=None if seq else data
        )
    shown = guest.get(f"/games/{game.id}")
    assert (shown["ending"], shown["moves"], shown["assisted"]) == ("expired", 2, True)


def test_a_move_on_a_known_game_is_one_statement(committing, game, django_assert_num_queries):
    make_moves(game, parse_moves([THERE, BACK] * 50))
    with django_assert_num_queries(1):
        assert make_moves(game, parse_moves([THERE]), seq=100).seq == 101


@pytest.mark.parametrize("move", [BACK, "t1-f"])
def test_a_cache_that_is_behind_catches_up(committing, game, move):
    """Whether the move is legal only in the true position, or in the cached one too."""
    behind = store.load(game)
    elsewhere, _ = played(behind, [(parse_move(THERE), timezone.now())])
    store.insert(game, elsewhere)
    assert cache.recall(game.id) == behind
    assert make_moves(game, [parse_move(move)]).play.line() == parse_moves([THERE, move])


def test_a_batch_that_is_overtaken_appends_nothing(committing, game):
    now = timezone.now()
    batch, after = played(store.load(game), [(move, now) for move in parse_moves([THERE, BACK])])
    store.insert(game, batch[1:])
    with pytest.raises(store.Overtaken):
        store.append(game, batch, after)
    assert store.read(game, after=0) == batch[1:]


def test_a_move_that_is_rolled_back_is_not_cached(committing, game):
    with transaction.atomic():
        make_moves(game, parse_moves([THERE]))
        assert store.load(game).seq == 1
        transaction.set_rollback(True)
    assert store.load(game).seq == 0


def test_the_cache_forgets_the_oldest_games(committing, guest, monkeypatch):
    monkeypatch.setattr(cache, "_folds", LRUCache(100, cache._folds.getsizeof))
    first, second = (guest.move(almost_won(guest), *[THERE, BACK] * 20) for _ in range(2))
    assert cache.recall(first["id"]) is None
    assert cache.recall(second["id"]).seq == 40
    assert guest.get(f"/games/{first['id']}") == first


def test_the_audit_finds_a_wrong_projection_and_rebuild_mends_it(guest, game, capsys):
    guest.move({"id": game.id}, *WIN)
    call_command("audit")
    Game.objects.update(status="lost", moves=9)
    with pytest.raises(CommandError, match="Faults: 2"):
        call_command("audit")
    assert "status is lost, but its log says won" in capsys.readouterr().out
    call_command("rebuild")
    call_command("audit")
    assert guest.every("/me/games")[0]["moves"] == 2


def test_the_audit_finds_an_illegal_event(game, capsys):
    Event.objects.create(game=game, seq=1, type="moved", move="t9-f", at=timezone.now())
    with pytest.raises(CommandError):
        call_command("audit")
    assert f"Game {game.id}: its log does not replay" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["audit", "rebuild"])
def test_a_broken_log_is_listed_last_and_stops_nothing(ada, ben, clock, settings, capsys, command):
    settings.DAILY_VARIANTS = ["usk"]
    stock("usk", copies=9)
    broken, sound = give_up(ada), win(ben)
    sweep()
    Event.objects.create(game_id=broken["id"], seq=7, type="moved", move="t9-f", at=timezone.now())
    Game.objects.filter(pk=sound["id"]).update(moves=1)
    with pytest.raises(CommandError):
        call_command(command)
    *earlier, last = capsys.readouterr().out.splitlines()
    assert last.startswith(f"Game {broken['id']}: its log does not replay")
    assert ("moves is 1" if command == "audit" else "Games mended: 1") in earlier[0]


def test_the_audit_replays_an_attempts_log_once(ada, clock, settings, monkeypatch):
    settings.DAILY_VARIANTS = ["usk"]
    stock("usk", copies=9)
    give_up(ada)
    sweep()
    dealt, opening = [], folds._opening
    monkeypatch.setattr(folds, "_opening", lambda entry: dealt.append(entry) or opening(entry))
    call_command("audit")
    assert len(dealt) == Game.objects.count()
