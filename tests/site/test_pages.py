from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from leaderboard.dailies.jobs import keep_the_week_scheduled
from leaderboard.fairplay.visits import KEPT_AFTER_FINAL
from leaderboard.models import Daily
from solitaire.site.markup import as_html
from solitaire.site.models import Page, Site
from solitaire.site.privacy import DISCLOSURES


@pytest.fixture
def write(boss):
    Page.objects.all().delete()

    def write(slug, **fields):
        page = {"slug": slug, "title": slug.title(), "position": 10, "is_published": True}
        assert boss.post("/admin/site/page/add/", page | fields).status_code == 302

    return write


def test_the_footer_links_to_published_pages_in_their_order(write, client, boss, stranger):
    write("imprint", text="Jo Smith\n1 River Lane")
    write("about", position=1)
    write("draft", is_published=False)
    assert [page["title"] for page in stranger.get("/site")["pages"]] == ["About", "Imprint"]
    footer = client.get("/signin").text.partition("<footer")[2]
    assert footer.index("/pages/about") < footer.index("/pages/imprint")
    assert "draft" not in footer
    assert "Jo Smith<br />\n1 River Lane" in client.get("/pages/imprint").text
    assert client.get("/pages/draft").status_code == 404
    assert "not published" in boss.get("/pages/draft").text
    Page.objects.filter(slug="about").delete()
    assert "/pages/about" not in client.get("/signin").text


@pytest.mark.parametrize(
    ("text", "absent"),
    [
        ("<script>alert(1)</script>", "<script"),
        ("a <img src=x onerror=alert(1)>", "<img"),
        ("![a](https://example.org/a.png)", "<img"),
        ("[a](JaVaScRiPt:alert(1))", "<a"),
        ("[a](javascript&#58;alert(1))", "<a"),
        ("[a](data:image/png;base64,AA)", "<a"),
        ("<ms-word:open>", "<a"),
        ("| a |\n|--:|\n| b |", "style"),
        ("# Heading", "<h1"),
    ],
)
def test_markdown_brings_nothing_that_runs_or_loads(text, absent):
    assert absent not in as_html(text)


@pytest.mark.parametrize("link", ["https://example.org/a:b", "mailto:a@b.org", "/clubs", "#top"])
def test_ordinary_links_work(link):
    assert f'<a href="{link}">' in as_html(f"[a]({link})")


def test_an_announcement_ends_with_its_last_day_in_the_sites_zone(
    clock, choose, client, stranger, settings
):
    settings.SITE_ZONE = ZoneInfo("America/Los_Angeles")
    assert "last day" in choose(announcement="Soon")["announced_until"][0]
    choose(announcement="The [cup](/tournaments) <b>", announced_until="2030-03-14")
    clock.shift(timedelta(hours=18))  # 23:00 there
    assert 'The <a href="/tournaments">cup</a> &lt;b&gt;' in client.get("/signin").text
    assert stranger.get("/site")["announcement"]["last_day"] == "2030-03-14"
    clock.shift(timedelta(hours=1))
    assert "cup</a>" not in client.get("/signin").text
    assert stranger.get("/site")["announcement"] is None


def test_the_privacy_page_follows_the_settings(write, client, settings):
    write("privacy", text="We are a club.", lists_stored_data=True)
    quiet = client.get("/pages/privacy").text
    settings.FLAGS = settings.LOGS_REQUESTS = settings.SENDS_EMAIL = True
    full = client.get("/pages/privacy").text
    assert "We are a club." in quiet
    period = f"until {KEPT_AFTER_FINAL.days} days after it is final"
    for words in period, "cookie “browser”", "a line for each request", "email address":
        assert words in full
        assert words not in quiet
    assert not [each.text for each in DISCLOSURES if "{" in each.written()]


def test_the_privacy_page_tells_of_lists_challenges_and_organisers_texts(write, client):
    write("privacy", lists_stored_data=True)
    page = client.get("/pages/privacy").text
    for words in "whom you block", "whether they declined", "description and notice":
        assert words in page


def test_the_privacy_page_names_every_cookie_that_a_player_gets(write, visitor, settings):
    write("privacy", lists_stored_data=True)
    settings.FLAGS = True
    guest = visitor()
    guest.client.get("/")
    guest.post("/session", {})
    guest.client.post("/language", {"language": "en"})
    page = guest.client.get("/pages/privacy").text
    assert len(guest.client.cookies) == 4
    assert [name for name in guest.client.cookies if f"cookie “{name}”" not in page] == []


def test_the_home_page_offers_the_featured_games(choose, client):
    choose(featured=["golf", "british-canister"])
    home = client.get("/").text
    assert "Play Golf" in home
    offered = home.partition('class="games"')[2].partition("</form>")[0]
    assert offered.count('name="variant"') == 2
    choose(featured=[], dailies=[])
    assert "Play Klondike" in client.get("/").text


def test_the_host_chooses_the_dailies_unless_the_setting_does(clock, choose, stranger, settings):
    def tomorrows():
        keep_the_week_scheduled()
        return set(Daily.objects.filter(day="2030-03-15").values_list("variant", flat=True))

    choose(dailies=["usk"])
    assert tomorrows() == {"usk"}
    choose(dailies=["golf"])
    assert tomorrows() == {"golf"}
    for variant in "usk", "golf":  # today's stays for those who have played it
        stranger.get(f"/dailies/today/{variant}")
    settings.DAILY_VARIANTS = ["lasker"]
    assert not choose(dailies=["freecell"])
    assert tomorrows() == {"lasker"}
    assert Site.objects.get().dailies == ["golf"]
