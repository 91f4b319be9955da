from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.utils import timezone

from solitaire.accounts.models import Player
from solitaire.jobs.models import Failure
from solitaire.server.admin_overview import players_by_day
from solitaire.site.models import Site


@pytest.fixture(autouse=True)
def no_earlier_plot():
    players_by_day.cache_clear()


def test_the_admin_opens_on_what_needs_the_host(clock, client, ada, guest):
    ada.new_game(seed="1")
    clock.shift(timedelta(days=1))
    for player in ada, ada, guest:
        player.new_game(seed="2")
    Failure.objects.create(backlog="letter", row="1")
    client.force_login(Player.objects.create_superuser("boss"))
    page = client.get("/admin/")
    overview = page.context["overview"]
    assert (overview["cases"], overview["failures"]) == (0, {"dead": 1, "retried": 0})
    drawn = [mark.value.label for mark in overview["players"].plot.marks if mark.y]
    assert drawn == ["1 on 14 Mar", "2 on 15 Mar"]
    assert "Today: 2. Most in a day: 2." in page.text
    assert overview["disk"].database > 100_000
    assert "None yet" in page.text

    Site.objects.update_or_create(defaults={"backed_up_at": timezone.now() - timedelta(hours=3)})
    page = client.get("/admin/")
    assert "3\N{NO-BREAK SPACE}hours ago" in page.text
    assert not page.context["overview"]["backup"].is_overdue


def test_a_moderator_sees_only_the_cases(client, db):
    clerk = Player.objects.create(username="clerk", is_staff=True)
    clerk.user_permissions.add(Permission.objects.get(codename="change_attempt"))
    client.force_login(clerk)
    assert client.get("/admin/").context["overview"] == {"cases": 0}
    assert client.get("/admin/site/site/", follow=True).status_code == 403
