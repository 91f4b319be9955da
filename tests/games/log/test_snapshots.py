"""A game read from its snapshots is the game that its whole log gives."""

import random

import pytest
from django.core.management import CommandError, call_command

from games.log import cache, store
from games.log.folds import EVERY, folds
from games.models import Game, KeptSnapshot
from solitaire.engine import UNDO, VARIANTS, Play, deal, legal_moves
from tests.support.games import long_game


def wander(variant, seed, length):
    """Legal moves, with runs of undos that go back past several snapshots."""
    chance, play, moves = random.Random(seed), Play.start(deal(VARIANTS[variant], seed)), []
    while len(moves) < length:
        undoing = chance.random() < 0.35
        for _ in range(chance.choice([1, 3, 40, 99, 100, 101, 250])):
            legal = legal_moves(play.position)
            move = UNDO if play.can_undo and (undoing or not legal) else chance.choice(legal)
            play = play.after(move)
            moves.append(str(move))
    return moves[:length]


def facts(fold):
    play = fold.play
    return (
        *(fold.seq, fold.at, fold.unseen, play.position, play.step.move, play.step.depth),
        *(play.can_undo, play.moves, play.most_cleared, play.most_revealed, play.ending),
        play.step.score,
    )


@pytest.mark.long
@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize("variant", ["klondike", "freecell"])
def test_every_moment_reads_as_the_whole_log_gives_it(committing, guest, variant, seed):
    shown, chance = guest.new_game(variant, seed=seed), random.Random(seed)
    moves = wander(variant, seed, 1_500)
    while moves:
        size = chance.choice([1, 1, 7, 60, 150, 400])
        shown, moves = guest.move(shown, *moves[:size]), moves[size:]
        if chance.random() < 0.3:
            cache.forget_all()
    game = Game.objects.get()
    whole = [fold for _, fold in folds(store.read(game))]
    for seq in [*range(0, 1_501, 50), *chance.sample(range(1_501), 40)]:
        assert facts(store.load_at(game, seq)) == facts(whole[seq])
    frames = guest.every(f"/games/{game.id}/frames")
    assert [frame["piles"] for frame in frames] == [fold.play.position.visible() for fold in whole]
    call_command("audit")


def test_a_long_game_can_be_undone_to_its_start(guest):
    game = guest.move(long_game(guest, 1_000), *["undo"] * 1_000)
    assert (game["can_undo"], game["piles"]["t2"]) == (False, ["KS"])
    assert guest.move(game, "undo", status=422)["detail"] == "There is no move to undo"


@pytest.mark.parametrize("path", ["", "?at=3333", "/frames?after=3750"])
def test_reading_replays_only_the_last_part(guest, monkeypatch, path):
    game, replayed = long_game(guest, 4_000), []
    monkeypatch.setattr("games.log.replayer.SHORT", 10**6)  # so that all is counted here
    monkeypatch.setattr("solitaire.engine.moves.check", lambda *move: replayed.append(move))
    guest.get(f"/games/{game['id']}{path}")
    assert 0 < len(replayed) <= 4 * EVERY + 1


def test_a_game_without_snapshots_is_given_them_when_it_is_read(guest):
    game = long_game(guest, 1_000)
    KeptSnapshot.objects.all().delete()
    call_command("audit")
    assert guest.get(f"/games/{game['id']}") == game
    assert KeptSnapshot.objects.count() == 10


def test_the_audit_finds_a_wrong_snapshot_and_rebuild_mends_it(guest, capsys):
    game = long_game(guest, 400)
    KeptSnapshot.objects.filter(seq=200).delete()
    with pytest.raises(CommandError):
        call_command("audit")
    assert "its snapshots are not what its log gives" in capsys.readouterr().out
    call_command("rebuild")
    assert KeptSnapshot.objects.count() == 4
    assert guest.get(f"/games/{game['id']}") == game
