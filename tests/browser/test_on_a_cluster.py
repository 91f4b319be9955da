"""People on two web processes, with PostgreSQL, Redis and Celery's workers between them."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.production.cluster import Cluster
from tests.support.deals import known_deal
from tests.support.visitors import PASSWORD

from .screens import DESKTOP, PHONE, fits_the_screen
from .visiting import A_GAME, button, link, pick, press, sign_in

pytestmark = [pytest.mark.browser, pytest.mark.slow]

LINE = known_deal("usk").line


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, mail):
    with Cluster(tmp_path_factory.mktemp("cluster"), **mail.settings) as cluster:
        cluster.clock.move_to(datetime.now(UTC))  # as a page's own clock is not shifted
        yield cluster.start()
        assert "Traceback" not in cluster.logs(), cluster.logs()


@pytest.fixture(scope="module")
def server(cluster):
    """Where `new_page` begins, in this module."""
    return cluster.webs[0]


@pytest.fixture
def visit(cluster, new_page):
    """`visit(player, path, web)` signs in on the first web process, and goes on to that one."""

    def visit(player, path, web=0, viewport=DESKTOP):
        page = sign_in(new_page(viewport), player.name)
        page.goto(cluster.webs[web].url + path)
        return page

    return visit


def game_on(page):
    expect(page).to_have_url(A_GAME)
    return {"id": page.url.rpartition("/")[2]}


def test_a_duel(server, visit):
    ada, dora = server.player("ada"), server.player("Dora")
    desk, phone = pages = [visit(ada, "/duels"), visit(dora, "/duels", 1, PHONE)]
    for page in pages:
        pick(page, "Usk")
    for page in pages:
        button(page, "Play someone").click()
    ours, theirs = game_on(desk), game_on(phone)
    expect(desk.locator("#rivals")).to_contain_text("Dora (live)")

    board = phone.url
    phone.goto("about:blank")
    expect(desk.locator("#rivals")).to_contain_text("Dora (away)")
    phone.goto(board)
    expect(desk.locator("#rivals")).to_contain_text("Dora (live)")

    ada.move(ours, *LINE)
    expect(desk.locator("#place")).to_contain_text("You beat Dora. Rating +")
    expect(phone.locator("#announcements")).to_contain_text("You can still finish your game")
    dora.move(theirs, *LINE)
    expect(phone.locator("#result h2")).to_have_text("Beaten")

    link(desk, "The duel")
    link(desk, "Watch them side by side")
    press(phone, "Rematch")
    expect(desk.locator("#invitation")).to_contain_text("Dora wants a rematch.")
    press(desk, "Accept the rematch")
    ours, theirs = game_on(desk), game_on(phone)

    cleared = ada.move(ours, *LINE[:-4], "resign")["cleared"]
    expect(phone.locator("#rivals")).to_contain_text(f"ada stopped at {cleared} cards")
    expect(phone.locator("#rivals")).to_contain_text(f"Clear {cleared + 1} to beat that")
    assert fits_the_screen(phone)
    dora.move(theirs, "resign")
    press(desk, "Rematch")
    expect(phone.locator("#place")).to_contain_text("ada wants a rematch.")
    press(phone, "Accept the rematch")
    game_on(phone)


def test_a_clubs_tournament(server, visit, console_errors):
    organiser, *members = (server.player(name) for name in ("olga", "ben", "cyd", "dee"))
    club = organiser.post("/clubs", {"name": "The Office"})
    for member in members:
        member.post(f"/invitations/{club['invite']}")
    desk = visit(organiser, "/tournaments/new")
    desk.get_by_label("Name", exact=True).fill("Office Cup")
    desk.get_by_label("Who can enter").select_option(label="Members of The Office")
    for round in desk.locator("#rounds li").all():
        pick(round, "Usk")
    press(desk, "Set it up")
    cup = f"/tournaments/{desk.url.rpartition('/')[2]}"

    ben, cyd, dee = phones = [visit(member, cup, 1, PHONE) for member in members]
    for phone in phones:
        press(phone, "Join")
        press(phone, "Play round 1: Usk")
    won = members[0].move(game_on(ben), *LINE)
    expect(desk.locator("#standings tbody tr").first).to_contain_text(
        f"1 ben 1 {len(LINE)}", use_inner_text=True
    )

    organiser.delete(f"/clubs/{club['id']}/members/cyd")
    expect(cyd.locator("#place")).to_contain_text("you are no longer in its club")
    link(desk, "Manage")
    desk.get_by_label("Player", exact=True).fill("dee")
    desk.get_by_label("Reason, for the player").fill("Wrong office.")
    button(desk, "Remove").click()
    expect(dee.locator("#place")).to_have_text("The organiser has removed you: “Wrong office.”")

    desk.get_by_label("Name", exact=True).fill("Short Cup")
    press(desk, "Save")
    link(ben, "Next round")
    expect(ben.locator("h1")).to_have_text("Short Cup")
    link(desk, "Manage")
    press(desk, "End it now", confirm=True)
    expect(ben.locator(".podium li")).to_have_text([f"1ben1 win · {len(LINE)} moves"])
    assert fits_the_screen(ben)

    for phone, status in (dee, 200), (cyd, 404):
        for path in cup, f"/games/{won['id']}", f"/games/{won['id']}/picture.png":
            assert phone.request.get(path).status == status
    console_errors[:] = [error for error in console_errors if "404" not in error]  # those of Cyd


def test_a_password_is_reset_by_email(cluster, server, visit, new_page, mail):
    eve, address = server.player("eve"), "eve@example.org"
    eve.post("/me/email", {"email": address, "current_password": PASSWORD})
    desk = visit(eve, mail.next_link(address), 1)
    press(desk, "Confirm the address")

    phone = new_page(PHONE)
    phone.goto("/recovery")
    phone.get_by_label("Email").fill(address)
    button(phone, "Send a link").click()
    phone.goto(cluster.webs[1].url + mail.next_link(address))
    phone.get_by_label("New password").fill("another horse entirely")
    button(phone, "Set the password").click()
    link(phone, "Continue")
    expect(phone.get_by_role("banner")).to_contain_text("eve")
    desk.reload()
    expect(desk.get_by_role("heading", level=1)).to_have_text("Sign in")
    eve.get("/me", 401)
