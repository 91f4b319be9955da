import pytest

from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from tests.support.visitors import PASSWORD

RUDE = {"username": "RudeWord", "password": PASSWORD}


@pytest.mark.parametrize(
    "name",
    [
        "admin",
        "Adm1n",
        "a.d.m.i.n",
        "admln",
        "adrnin",
        "4dmin",
        "admin2",
        "Admins",
        "TheAdmin",
        "site_admin",
        "M0derator",
        "moderator-ada",
        "rnoderator",
        "Administrator",
        "S0lver",
        "5taff",
        "banned-ada",
        "deleted-ada",
    ],
)
def test_a_name_that_passes_for_the_sites_own_is_reserved(stranger, name):
    refusal = stranger.post("/players", {"username": name, "password": PASSWORD}, 400)
    assert refusal["fields"] == {"username": "That name is reserved."}


@pytest.mark.parametrize("name", ["badminton", "moderate", "Admiral", "solitaire-fan", "beetroot"])
def test_a_name_that_only_has_the_same_letters_is_free(stranger, name):
    assert stranger.register(name).name == name


@pytest.fixture
def banned(visitor):
    rude = visitor().sign_up(**RUDE)
    game = rude.move(rude.new_game(seed="4"), "resign")
    copy = rude.post("/games/import", rude.request("GET", f"/games/{game['id']}/export").content)
    set_banned(player := Player.objects.get(username=rude.name), True)
    player.shown_games = game["id"], copy["id"]
    return player


def test_a_ban_hides_the_name_and_keeps_it_taken(banned, stranger):
    paths = [f"/players/{banned.username}", f"/api/v1/players/{banned.username}/games"]
    for id in banned.shown_games:
        paths += [f"/games/{id}", f"/games/{id}/embed", f"/api/v1/games/{id}/export"]
    for path in paths:
        page = stranger.client.get(path)
        assert (page.status_code, "RudeWord" in page.text) == (200, False), path
    stranger.get("/players/RudeWord", 404)
    assert "taken" in stranger.post("/players", RUDE | {"username": "rudeword"}, 400)["detail"]
    assert "banned" in stranger.post("/tokens", RUDE, 401)["detail"]


def test_lifting_a_ban_gives_the_name_back(banned, stranger):
    set_banned(banned, True)
    set_banned(banned, False)
    assert stranger.post("/tokens", RUDE, 201)["player"]["name"] == "RudeWord"
    assert stranger.get(f"/games/{banned.shown_games[1]}")["played_by"] == "RudeWord"


def test_the_admin_erases_a_banned_account_once_that_is_confirmed(banned, ada, client):
    client.force_login(Player.objects.create_superuser("admin"))
    chosen = Player.objects.filter(is_superuser=False).values_list("pk", flat=True)
    form = {"action": "erase", "_selected_action": list(chosen)}
    assert "RudeWord" in client.post("/admin/accounts/player/", form).text
    assert not Player.objects.exclude(deleted_at=None).exists()
    client.post("/admin/accounts/player/", form | {"confirmed": "Erase"})
    assert Player.objects.exclude(deleted_at=None).get() == banned
    assert "RudeWord" not in str(list(Player.objects.values()))
