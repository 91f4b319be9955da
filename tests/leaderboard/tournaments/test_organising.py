from hashlib import sha256

import pytest
from django.core.management import call_command

from games.log.moves import make_moves
from games.models import Deal, Game
from games.play.sockets import _changed_games
from leaderboard.contests import deal_supply
from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt, Entrant
from leaderboard.tournaments import lifecycle as limits
from leaderboard.tournaments.jobs import solve_chosen_deals
from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from solitaire.api.problems import GameOver
from solitaire.engine import parse_moves
from solitaire.live.feeds import LATEST
from tests.support.contests import sweep
from tests.support.deals import known_deal, stock
from tests.support.games import ALMOST_WON, WIN
from tests.support.tournaments import organise, play, standings, terms
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.usefixtures("dailies")

DAY = 86400


@pytest.mark.parametrize(
    ("wrong", "field", "words"),
    [
        ({"rounds": []}, "rounds", "1 to 20"),
        ({"rounds": ["usk"] * 21}, "rounds", "1 to 20"),
        ({"rounds": ["usk", "chess"]}, "rounds", "Round 2: variant"),
        ({"rounds": [{"variant": "usk", "layout": "KH"}]}, "rounds", "Round 1"),
        ({"lasts": 0}, "ends_at", "after its start"),
        ({"lasts": 31 * DAY + 1}, "ends_at", "31 days"),
        ({"starts_in": -DAY, "lasts": 2 * DAY}, "starts_at", "has passed"),
        ({"starts_in": 400 * DAY}, "starts_at", "within a year"),
        ({"entry": "club"}, "club", "which club"),
        ({"scoring": "luck"}, "scoring", "not a valid choice"),
    ],
)
def test_bad_terms_are_refused_with_the_cause(ada, wrong, field, words):
    assert words in ada.post("/tournaments", terms(**wrong), 400)["fields"][field]
    assert ada.every("/me/tournaments") == []


def test_it_can_be_edited_or_cancelled_by_its_organiser_until_it_starts(ada, ben, clock):
    spare = Deal.objects.filter(use="reserve", variant="usk")
    before, cup = spare.count(), organise(ada, ben, starts_in=60, seconds=300)
    sweep()
    ben.patch(cup, {"name": "Mine"}, 403), ben.delete(cup, status=403)
    dealt = ada.get(cup)["rounds"]
    edited = ada.patch(cup, {"name": "Later", "ends_at": "2030-03-14T15:00:00Z"})
    assert (edited["name"], edited["seconds"], edited["rounds"]) == ("Later", 300, dealt)
    assert len(ada.patch(cup, {"rounds": [{"variant": "klondike"}]})["rounds"]) == 1
    assert spare.count() == before

    other = organise(ada, ben, starts_in=60)
    ada.delete(other)
    ben.get(other, 404)
    clock.shift(60)
    sweep()
    assert ben.post(f"{cup}/rounds/1/attempt")["deadline"] == "2030-03-14T12:06:00Z"
    assert ada.patch(cup, {"seconds": 60}, 409)["code"] == "closed"


def test_a_started_tournament_can_be_renamed_and_ended_early(ada, ben, cyd, clock):
    cup = organise(ada, ben, cyd)
    sweep()
    play(ben, cup)
    game = cyd.post(f"{cup}/rounds/1/attempt")
    clock.shift(60)
    ben.patch(cup, {"name": "Mine"}, 403)
    assert ada.patch(cup, {"name": "Short Cup"})["status"] == "running"
    for wrong in {"ends_at": "2030-03-15T12:00:00Z"}, {"rounds": [{"variant": "usk"}]}:
        ada.patch(cup, wrong, 409)
    ended = ada.patch(cup, {"ends_at": "2030-03-14T12:00:00Z"})
    assert (ended["name"], ended["ends_at"]) == ("Short Cup", "2030-03-14T12:01:00Z")
    cyd.move(game, "resign", status=409)
    sweep()
    assert (ada.get(cup)["status"], standings(ada, cup)) == ("final", [(1, "ben"), (2, "cyd")])
    ada.delete(cup, status=409)
    call_command("audit")


def test_a_game_keeps_what_it_had_achieved_by_an_earlier_end(ada, ben, clock):
    cup, line = organise(ada, ben), known_deal("usk").line
    sweep()
    game = ben.move(ben.post(f"{cup}/rounds/1/attempt"), *line[:-3])
    remembered = Game.objects.get(pk=game["id"])
    ada.patch(cup, {"ends_at": "2030-03-14T12:00:05Z"})
    clock.shift(6)
    make_moves(remembered, parse_moves(line[-3:-1]))
    with pytest.raises(GameOver):
        make_moves(remembered, parse_moves(line[-1:]))
    sweep()
    kept = Attempt.objects.values_list("state", "won", "cleared", "moves", "seconds").get()
    assert kept == ("verified", False, game["cleared"], game["moves"], 5)
    call_command("audit")


def test_an_open_board_is_told_of_an_earlier_end(ada, ben):
    cup = organise(ada, ben)
    sweep()
    id = ben.post(f"{cup}/rounds/1/attempt")["id"]
    held = {id: _changed_games({id: -LATEST})[id].version}
    assert _changed_games(held) == {}
    ada.patch(cup, {"ends_at": "2030-03-14T12:10:00Z"})
    assert _changed_games(held)[id].message["game"]["deadline"] == "2030-03-14T12:10:00Z"


def test_a_started_tournament_can_be_cancelled(ada, ben, clock):
    cup = organise(ada, ben, entry="public")
    sweep()
    won, game = play(ben, cup), ben.post(f"{cup}/rounds/2/attempt")
    ada.delete(cup)
    ben.move(game, "resign", status=409)
    sweep()
    for player in ada, ben:
        player.get(cup, 404)
        assert player.every("/tournaments") == player.get("/players/ben")["tournaments"] == []
    assert not ben.get(f"/games/{won['id']}")["sealed"]
    call_command("audit")


def test_the_game_of_a_player_who_is_put_out_ends(ada, ben, cyd):
    cup = organise(ada, ben, cyd)
    sweep()
    games = [player.post(f"{cup}/rounds/1/attempt") for player in (ben, cyd)]
    ada.post(f"{cup}/entrants", {"player": "ben", "state": "removed", "reason": "Rude."})
    ben.move(games[0], "resign", status=409), cyd.move(games[1], "resign")
    sweep()
    call_command("audit")


def test_a_change_that_the_start_overtakes_is_undone(ada, clock, monkeypatch):
    cup = organise(ada, starts_in=1)
    sweep()
    before = ada.get(cup)["rounds"]
    monkeypatch.setattr(limits, "rescore_organisers", lambda _: clock.shift(1))
    ada.patch(cup, {"rounds": [{"variant": "klondike"}]}, 409)
    assert ada.get(cup)["rounds"] == before


def test_who_sees_it_and_who_may_enter(club, ada, ben, cyd, guest, stranger, visitor):
    id, bot = club.rpartition("/")[2], visitor().register("robot", bot=True)
    public = organise(ada, name="public", entry="public", bots=True)
    by_link, private = organise(ada, name="link"), organise(ada, name="club", club=id)
    for viewer, names in (stranger, {"public"}), (ben, {"public", "club"}):
        assert {each["name"] for each in viewer.every("/tournaments")} == names
    assert len(ada.every("/tournaments?status=running")) == 3
    for path in private, f"{private}/standings", f"{private}/standings.csv":
        cyd.get(path, 404)
    cyd.post(f"{private}/join", status=404), ben.post(f"{private}/join")
    bot.post(f"{by_link}/join", status=403), bot.post(f"{public}/join")
    ben.post("/tournaments", terms(club=id), 403), cyd.post("/tournaments", terms(club=id), 400)
    assert "Register" in guest.post("/tournaments", terms(), 403)["detail"]


def test_narrower_terms_drop_those_who_could_not_have_entered(club, ada, ben, cyd, visitor):
    bot = visitor().register("robot", bot=True)
    cup = organise(ada, ben, cyd, bot, starts_in=60, bots=True)
    assert ada.patch(cup, {"bots": False})["players"] == 2
    assert ada.patch(cup, {"club": club.rpartition("/")[2]})["entry"] == "club"
    assert standings(ben, cup) == [(None, "ben")]
    cyd.get(cup, 404)


def test_an_organisers_own_deals_are_judged_and_kept_secret_and_unrank_them(ada, ben, clock):
    rounds = [
        {"variant": "usk", "layout": ALMOST_WON},
        {"variant": "ukrainian", "seed": "1"},
    ]
    cup = organise(ada, ada, ben, rounds=rounds)
    while solve_chosen_deals.work():
        pass
    own, lost = ben.get(cup)["rounds"]
    assert (own["verdict"], own["chosen_by"], lost["verdict"]) == ("winnable", "ada", "unwinnable")
    assert lost["commitment"] != sha256(b"ukrainian:1").hexdigest()
    for player in ada, ben:
        player.move(player.post(f"{cup}/rounds/1/attempt"), *WIN)
    game = ben.post(f"{cup}/rounds/2/attempt")
    assert (game["seed"], game["winnable"], game["par"]) == (None, None, None)
    clock.shift(3600)
    sweep()
    assert standings(ben, cup) == [(1, "ben")]
    for round in ben.get(cup)["rounds"]:
        assert sha256(round["committed_text"].encode()).hexdigest() == round["commitment"]


def test_one_player_can_ask_for_only_so_much(ada, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROUNDS_A_DAY", 5)
    monkeypatch.setattr(limits, "MOST_UNFINISHED", 2)
    organise(ada)
    assert "5 rounds" in ada.post("/tournaments", terms(["usk"] * 4), 400)["detail"]
    organise(ada)
    assert "2 tournaments" in ada.post("/tournaments", terms(["usk"]), 400)["detail"]


def test_tournaments_and_dailies_have_the_miner_in_turns(ada, settings, monkeypatch):
    settings.DAILY_VARIANTS = ["usk", "lasker"]
    mined = []
    monkeypatch.setattr(deal_supply, "_turns", deal_supply.Turns())
    monkeypatch.setattr(
        deal_supply, "mine_deal", lambda variant, *_, **__: mined.append(variant.id)
    )
    organise(ada, rounds=["freecell"] * 20)
    sweep()
    for _ in range(6):
        deal_supply.mine_a_slice()
    assert (len(mined), mined.count("freecell")) == (6, 3)


def test_a_running_tournament_is_dealt_before_one_that_starts_later_today(ada, ben):
    Deal.objects.filter(use="reserve").delete()
    later, running = organise(ada, rounds=["usk"], starts_in=3600), organise(ben, rounds=["usk"])
    stock("usk", copies=1)
    waiting = [ada.get(cup)["rounds"][0]["waiting_for_deal"] for cup in (later, running)]
    assert waiting == [True, False]


@pytest.mark.parametrize(("state", "named"), [("removed", []), ("disqualified", ["ben"])])
def test_a_player_is_put_out_with_a_reason_and_let_back(ada, ben, cyd, state, named):
    cup = organise(ada, ada, ben, cyd)
    sweep()
    play(ben, cup)
    sweep()
    ruling = {"player": "ben", "state": state, "reason": "Two accounts."}
    cyd.post(f"{cup}/entrants", ruling, 403)
    ada.post(f"{cup}/entrants", ruling | {"reason": ""}, 400)
    ada.post(f"{cup}/entrants", ruling | {"player": "ada"}, 403)
    ada.post(f"{cup}/entrants", ruling)
    assert [name for _, name in standings(cyd, cup)] == ["ada", "cyd"]
    assert (cyd.get(cup)["disqualified"], "Two accounts" in str(cyd.get(cup))) == (named, False)
    ben.post(f"{cup}/leave")
    for path in f"{cup}/join", f"{cup}/rounds/2/attempt":
        assert "Two accounts." in ben.post(path, status=403)["detail"]
    ada.post(f"{cup}/entrants", {"player": "ben", "state": "entered"})
    assert standings(cyd, cup)[0] == (1, "ben")


def test_leaving_for_a_while_dodges_no_ruling(ada, ben):
    cup = organise(ada, ben)
    ben.post(f"{cup}/leave")
    ada.post(f"{cup}/entrants", {"player": "ben", "state": "entered"}, 404)
    ada.post(f"{cup}/entrants", {"player": "ben", "state": "removed", "reason": "A solver."})
    ben.post(f"{cup}/join", status=403)


def test_co_organisers_have_the_queue_of_their_own_event_alone(ada, ben, cyd, settings):
    settings.FLAGS = True
    cup, other = organise(ada, ben), organise(ada, ben)
    queue = f"?event={cup[1:]}"
    sweep()
    play(ben, cup), play(ben, other)
    sweep()
    assert ada.get(f"{cup}/standings")["results"][0]["rounds"][0]["flags"] == ["pace"]
    cyd.get(f"/cases{queue}", 403)
    ada.post(f"{cup}/organisers", {"player": "cyd"})
    cyd.post(f"{cup}/organisers", {"player": "ben"}, 403)
    (case,) = cyd.every(f"/cases{queue}")
    assert case["game"] is None

    for verdict, wins in ("disqualified", 0), ("cleared", 1):
        cyd.post(f"/cases/{case['id']}/ruling{queue}", {"verdict": verdict})
        sweep()
        assert ben.get(f"{cup}/standings")["me"]["wins"] == wins
    disqualify(Attempt.objects.get(case=case["id"]))
    cyd.post(f"/cases/{case['id']}/ruling{queue}", {"verdict": "cleared"}, 403)
    cyd.delete(f"{cup}/organisers/cyd")
    cyd.get(f"/cases{queue}", 403)


def test_a_banned_or_departed_organiser_strands_nothing(
    ada, ben, cyd, django_capture_on_commit_callbacks
):
    helped, alone = organise(ada, ada, starts_in=60), organise(ada, starts_in=60)
    ada.post(f"{helped}/organisers", {"player": "ben"})
    with django_capture_on_commit_callbacks(execute=True):
        set_banned(Player.objects.get(username="ada"), True)
    sweep()
    assert (cyd.get(helped)["organiser"], standings(cyd, helped)) == ("ben", [])
    cyd.get(alone, 404)

    cyd.post(f"{helped}/join")
    ben.post(f"{helped}/entrants", {"player": "cyd", "state": "removed", "reason": "Cyd Smith."})
    cyd.delete("/me", {"current_password": PASSWORD})
    assert not Entrant.objects.exclude(reason="").exists()


@pytest.mark.parametrize("number", [617, 1_000_001])
def test_a_round_may_be_a_numbered_deal(ada, clock, number):
    cup = organise(ada, ada, rounds=[{"variant": "freecell", "number": number}])
    assert (
        ada.post(f"{cup}/rounds/1/attempt")["piles"]
        == ada.new_game("freecell", number=number)["piles"]
    )
    ada.post("/tournaments", terms([{"variant": "usk", "number": number}]), 400)
