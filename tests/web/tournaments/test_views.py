import re

import icalendar
import pytest
from django.utils import timezone

from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt
from tests.support.contests import sweep
from tests.support.deals import known_deal, stock
from tests.support.site import MARKUP
from tests.support.tournaments import organise, play
from tests.support.visitors import PASSWORD


@pytest.fixture(autouse=True)
def stocked(db, clock):
    stock("usk")


@pytest.mark.long
def test_the_page_says_what_to_do_next_and_keeps_the_secrets(read, ada, ben, clock):
    cup = organise(ada, starts_in=60, name=MARKUP, entry="public")
    sweep()
    assert cup in read("/").links
    assert "Join as a guest" in read(cup).text
    ben.post(f"{cup}/join")
    assert "You have joined" in read(cup, "ben").text
    clock.shift(60)
    game = play(ben, cup)["id"]
    sweep()
    assert "Play round 2: Usk" in read(cup, "ben").text
    for path in cup, f"{cup}/screen", f"{cup}/manage", f"{cup}/rounds/1", "/tournaments":
        page = read(path, "ada")
        assert MARKUP in page.text
        assert not [each for each in (MARKUP, game, known_deal("usk").seed) if each in page.html]

    clock.shift(3600)
    sweep()
    assert "You came 1st of 1" in read(cup, "ben").text
    assert f"/games/{game}" in read(cup).links
    again = next(link for link in read(cup, "ben").links if "like=" in link)
    assert len(re.findall(r'value="usk"[^>]* selected', read(again, "ben").html)) == 2
    assert "1st of 1" in read("/players/ben").text


def test_the_calendar_file_keeps_a_name_as_text(read, ada):
    name = "Cup; one, two\nEND:VEVENT"
    file = read(f"{organise(ada, name=name)}/calendar.ics").html
    (event,) = icalendar.Calendar.from_ical(file).walk("VEVENT")
    assert (event["summary"], event["dtstart"].dt) == (name, timezone.now())


def test_a_clubs_tournament_shows_outsiders_nothing(read, ada, ben):
    cup = organise(ada, club=ada.post("/clubs", {"name": "Club"})["id"])
    for path in cup, f"{cup}/screen", f"{cup}/qr.svg", f"{cup}/calendar.ics":
        read(path, "ada")
        read(path, "ben", 404)
    read(f"/tournaments/new?like={cup.rpartition('/')[2]}", "ben", 404)


def test_an_organiser_is_offered_no_deleted_account_to_rule_on(read, ada, ben):
    cup = organise(ada, ben)
    ada.post(f"{cup}/entrants", {"player": "ben", "state": "removed", "reason": "Rude."})
    ben.delete("/me", {"current_password": PASSWORD})
    assert "deleted" not in read(f"{cup}/manage", "ada").html


@pytest.mark.long
def test_the_podium_has_all_who_share_a_medal_and_nobody_who_scored_nothing(
    read, ada, ben, visitor, clock
):
    four = [ada, *(visitor().register(name) for name in ("cyd", "dee", "eve"))]
    shared, thin = organise(ada, *four), organise(ada, ada, ben)
    sweep()
    for player in four:
        play(player, shared)
    play(ada, thin), play(ben, thin)
    sweep()
    disqualify(Attempt.objects.get(player__username="ben"))
    clock.shift(3600)
    sweep()
    assert read(shared).text.count("1 win") == 4
    assert "ada 1 win" in read(thin).text
    assert "0 wins" not in read(thin).text
    assert "You came" not in read(thin, "ben").text


def test_the_star_on_a_flagged_game_is_explained(read, ada, settings):
    settings.FLAGS = True
    cup = organise(ada, ada)
    sweep()
    play(ada, cup)
    sweep()
    for path in cup, f"{cup}/screen":
        assert "* " in read(path).text
        assert "A starred game was flagged" in read(path).text


def test_a_mangled_link_to_run_one_again_never_reaches_the_database(read):
    read("/tournaments/new?like=%00", status=400)


def test_the_podium_shows_what_parted_the_players(read, ada, ben, clock):
    cup, moves = organise(ada, ada, ben), len(known_deal("usk").line)
    sweep()
    for player in ada, ben:
        player.post(f"{cup}/rounds/1/attempt")
    for player in ben, ada:
        clock.shift(61)
        play(player, cup)
    clock.shift(3600)
    sweep()
    assert (
        f"1 ben 1 win · {moves} moves · 1:01 2 ada 1 win · {moves} moves · 2:02" in read(cup).text
    )
