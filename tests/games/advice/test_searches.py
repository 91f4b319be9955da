"""Hints and analysis, answered by the real solver in its child process."""

from games.advice import hints, jobs
from games.advice.jobs import run_searches
from games.advice.queue import TO_SEARCH
from games.models import Search
from solitaire.concurrency.child import Interrupted
from solitaire.jobs.backlogs import RETRY_AFTER
from tests.support.blunders import FATAL, FORK, GOOD, GUESS, WRONG_KING
from tests.support.deals import known_deal
from tests.support.games import BACK, THERE, WIN, almost_won


def hint(player, game):
    asked = player.post(f"/games/{game['id']}/hints", status=202)
    run_searches()
    answer = player.every(f"/games/{game['id']}/hints")[0]
    assert (answer["id"], answer["status"]) == (asked["id"], "done")
    return answer


def test_following_hints_wins_and_the_game_shows_as_assisted(ada):
    game = almost_won(ada)
    for _ in WIN:
        game = ada.move(game, hint(ada, game)["move"])
    assert (game["status"], game["assisted"], game["moves"], game["seq"]) == ("won", True, 2, 4)
    assert ada.post(f"/games/{game['id']}/hints", status=409)["code"] == "game_over"


def test_a_hint_gives_away_one_move_and_no_more(ada):
    seed, line = known_deal("klondike")
    answer = hint(ada, ada.new_game("klondike", seed=seed))
    assert answer["move"] == line[0]
    assert not any(isinstance(value, list) for value in answer.values())


def test_a_hint_shows_the_way_back(ada):
    answer = hint(ada, ada.move(ada.new_game("lasker", layout=FORK), FATAL))
    assert (answer["verdict"], answer["undo_to"], answer["undos"]) == ("unwinnable", 0, 1)
    assert answer["detail"] == "This can no longer be won; undo to the start"


def test_asking_again_before_moving_is_the_same_hint(ada, ben):
    path = f"/games/{almost_won(ada)['id']}"
    assert ada.post(f"{path}/hints") == ada.post(f"{path}/hints")
    assert [event["type"] for event in ada.every(f"{path}/events")] == ["dealt", "hinted"]
    ben.post(f"{path}/hints", status=403)


def test_a_player_has_a_bounded_number_of_searches_waiting(ada):
    games = [almost_won(ada) for _ in range(4)]
    answers = [ada.request("POST", f"/games/{game['id']}/hints").status_code for game in games]
    assert answers == [202, 202, 202, 429]
    assert not ada.get(f"/games/{games[3]['id']}")["assisted"]


def test_analysis_finds_the_move_that_lost_it(ada, stranger):
    game = ada.move(ada.new_game("lasker", layout=FORK), GOOD, "undo")
    path = f"/games/{game['id']}/analysis"
    assert ada.post(path, status=409)["code"] == "not_over"
    hint(ada, game)
    ada.move(game, FATAL, "resign")
    stranger.get(path, 404)
    assert ada.post(path, status=202)["status"] == "pending"
    run_searches()
    analysis = stranger.get(path)
    assert analysis["verdicts"] == ["winnable"] * 4 + ["unwinnable"] * 2
    assert (analysis["losing_seq"], analysis["better_line"][0]) == (4, GOOD)
    better = stranger.get(f"/games/{analysis['better_game']}")
    assert (better["status"], better["player"]) == ("won", "solver")
    assert ada.post(path) == analysis


def test_analysis_tells_bad_luck_by_events_and_plots_the_chance(ada):
    game = ada.new_game("klondike", layout=GUESS)
    hint(ada, game)
    ada.move({"id": game["id"]}, WRONG_KING, "resign")
    path = f"/games/{game['id']}/analysis"
    assert ada.post(path)["progress"] == 0
    run_searches()
    analysis = ada.get(path)
    assert (analysis["losing_seq"], analysis["losing_kind"]) == (2, "unlucky")
    assert [each["seq"] for each in analysis["judgements"]] == [2]
    assert [(each["seq"], each["chance"]) for each in analysis["chances"]] == [(0, 1), (2, 0)]
    assert analysis["progress"] == 1

    stored = Search.objects.get(kind="analysis")
    stored.result["judgements"][0]["samples"] = 4  # as the first release could leave it
    stored.save()
    analysis = ada.get(path)
    assert analysis["losing_kind"] == analysis["judgements"][0]["kind"] == "unclear"


def test_a_game_that_was_given_up_too_soon_is_shown_the_way_on(ada):
    path = f"/games/{ada.move(ada.new_game('lasker', layout=FORK), GOOD, 'resign')['id']}"
    ada.post(f"{path}/analysis")
    run_searches()
    analysis = ada.get(f"{path}/analysis")
    assert (analysis["losing_seq"], analysis["better_from"]) == (None, 1)
    better = ada.get(f"/games/{analysis['better_game']}")
    assert (better["status"], better["moves"]) == ("won", 1 + len(analysis["better_line"]))
    ada.post(f"{path}/retry")
    run_searches()
    assert "could still be won" in ada.get(f"{path}/retry")["detail"]


def test_a_search_that_keeps_failing_ends_as_dont_know(ada, clock, monkeypatch):
    def fail(*args, **kwargs):
        raise Interrupted

    monkeypatch.setattr(hints, "call_solver", fail)
    game = almost_won(ada)
    ada.post(f"/games/{game['id']}/hints")
    for delay in RETRY_AFTER[: jobs.MAX_TRIES]:
        run_searches()
        clock.shift(delay)
    assert hint(ada, game)["verdict"] == "unknown"


def test_a_search_whose_worker_died_is_taken_up_again(ada, clock):
    game = almost_won(ada)
    ada.post(f"/games/{game['id']}/hints")
    assert jobs._claim(Search.Kind.HINT)
    run_searches()
    assert ada.every(f"/games/{game['id']}/hints")[0]["status"] == "pending"
    clock.shift(TO_SEARCH.lease)
    assert hint(ada, game)["move"] == WIN[0]


def test_results_are_pushed_by_a_real_worker(server):
    player = server.guest()
    game = almost_won(player)
    with player.socket("/me") as socket:
        player.post(f"/games/{game['id']}/hints")
        assert socket.receive()["hint"]["move"] == WIN[0]
        player.move(game, *WIN)
        player.post(f"/games/{game['id']}/analysis")
        analysis = socket.receive()["analysis"]
    assert (analysis["moves"], analysis["par"], analysis["losing_seq"]) == (2, 2, None)


def test_a_crowd_at_one_address_leaves_room_for_others(visitor, clock):
    def ask(address, count):
        guest = visitor().sign_up()
        guest.client.defaults["REMOTE_ADDR"] = address
        for _ in range(count):
            guest.post(f"/games/{almost_won(guest)['id']}/hints")
        return guest.name

    def next_served():
        claimed = jobs._claim(Search.Kind.HINT)
        return claimed and claimed[0].player.username

    crowd = [ask("192.0.2.1", 3) for _ in range(3)]
    assert next_served() in crowd
    assert next_served() is None
    neighbour, stranger = ask("192.0.2.1", 1), ask("192.0.2.2", 1)
    assert [next_served(), next_served(), next_served()] == [stranger, neighbour, None]


def test_a_search_forgets_its_askers_address_once_done(ada):
    hint(ada, almost_won(ada))
    assert Search.objects.get().address == ""


def test_a_won_games_analysis_says_where_the_moves_went(ada, stranger):
    game = ada.move(almost_won(ada), WIN[0])
    path = f"/games/{game['id']}"
    ada.post(f"{path}/pause")
    ada.move(game, THERE, BACK, THERE, "undo", WIN[1])
    assert ada.post(f"{path}/analysis")["stretches"] is None
    run_searches()
    (stretch,) = stranger.get(f"{path}/analysis")["stretches"]
    way = stretch.pop("game")
    assert stretch == {
        "from_seq": 1,
        "to_seq": 6,
        "moves": 4,
        "saving": 4,
        "luck": False,
        "line": WIN[1:],
    }
    assert stranger.get(f"/games/{way}?at=0")["piles"] == game["piles"]
    assert stranger.get(f"/games/{way}")["status"] == "won"

    Search.objects.update(result={"verdicts": ["winnable"] * 8})  # as an earlier release stored it
    analysis = stranger.get(f"{path}/analysis")
    assert (analysis["status"], analysis["stretches"]) == ("done", None)
