from datetime import UTC, datetime, timedelta

import pytest

from leaderboard.dailies.days import schedule_dailies
from leaderboard.models import Daily, Push, PushSubscription
from leaderboard.reminders import jobs
from solitaire.accounts.models import Player, Token
from solitaire.accounts.players import set_banned
from solitaire.outgoing import calls
from tests.support.contests import USK, give_up, sweep
from tests.support.duels import challenge, finish
from tests.support.pseudo_language import CARRIER
from tests.support.pseudo_language import pseudo as in_greek
from tests.support.push import Device
from tests.support.receivers import LOOPBACK, RESOLVER, Receiver
from tests.support.tournaments import organise
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.usefixtures("dailies")

SUBSCRIPTIONS = "/push/subscriptions"
REMINDER = "You have not played today’s daily yet."


@pytest.fixture
def service(settings, monkeypatch):
    """Pushes to it are sent within the job, since another thread would not see their rows."""
    settings.PUSH, settings.WEBHOOK_RESOLVER, settings.WEBHOOK_NETWORKS = True, RESOLVER, [LOOPBACK]
    monkeypatch.setattr(calls, "_in_background", lambda work: work())
    with Receiver() as receiver:
        receiver.status = 201
        yield receiver


@pytest.fixture
def subscribe(service):
    def subscribe(player, *kinds, **terms):
        device = Device(service, player.get("/push/key")["public_key"])
        device.id = player.post(SUBSCRIPTIONS, {**device.subscription, "kinds": kinds, **terms})[
            "id"
        ]
        return device

    return subscribe


def run():
    for job in jobs.tell_of_starts, jobs.remind_of_dailies, jobs.send_pushes, jobs.send_pushes:
        job()


def browser_of(visitor, name):
    browser = visitor()
    browser.post("/session", {"username": name, "password": PASSWORD} if name else {})
    return browser


def test_only_the_kinds_asked_for_are_pushed_signed_and_encrypted(subscribe, ada, ben, clock):
    phone, laptop = subscribe(ben, "challenge", "duel_result", language="nl"), subscribe(ben)
    hers = subscribe(ada, "duel_result")
    finish(ada, duel := challenge(ada, ben))
    run()
    text = {"title": "Solitaire", "body": "ada challenges you to Usk.", "language": "en"}
    assert phone.messages() == [{"kind": "challenge", "path": duel, "ttl": 12 * 3600, **text}]
    ben.post(f"{duel}/accept")
    finish(ben, duel, 0)
    sweep(), run()
    ben.post("/me/inbox/read", {"path": duel})  # as his board does
    clock.shift(5)
    run()
    assert hers.heard() == ["You won your duel of Usk against ben."]
    assert (len(phone.heard()), laptop.heard(), Push.objects.count()) == (1, [], 0)


def test_a_failure_is_tried_again_until_the_push_is_stale(subscribe, service, ada, ben, clock):
    device = subscribe(ben, "event_start")
    organise(ada, ben, starts_in=300)
    service.status = 503
    for seconds in 0, 4, 1, 60, 300:
        clock.shift(seconds)
        run()
    assert [message["ttl"] for message in device.messages()] == [300, 295, 235]
    assert ben.get(SUBSCRIPTIONS)["results"][0]["failing_since"]
    jobs.tidy()
    assert not Push.objects.exists()


def test_nothing_is_pushed_that_is_over_or_was_missed_in_downtime(subscribe, ada, ben, clock):
    device = subscribe(ben, "challenge", "daily", hour=13)
    finish(ada, duel := challenge(ada, ben), 0)
    ada.delete(duel)
    run()
    challenge(ada, ben)
    ben.get(USK), sweep()
    for hours in 2, 11:
        clock.shift(timedelta(hours=hours))
        jobs.remind_of_dailies()
        assert not Push.objects.filter(kind="daily").exists()
    run()
    assert device.heard() == []


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(subscribe, service, ada, status):
    service.status = status
    ada.post(f"{SUBSCRIPTIONS}/{subscribe(ada).id}/test")
    run()
    assert (len(service.requests), ada.every(SUBSCRIPTIONS)) == (1, [])


def test_the_address_is_checked_on_subscribing_and_on_sending(subscribe, service, ada, settings):
    device = subscribe(ada)
    settings.WEBHOOK_NETWORKS = []
    assert "private" in ada.post(SUBSCRIPTIONS, device.subscription, 400)["fields"]["endpoint"]
    ada.post(f"{SUBSCRIPTIONS}/{device.id}/test")
    run()
    assert service.requests == []
    assert "private" in PushSubscription.objects.get().error


def test_a_reminder_comes_only_to_one_who_has_played_no_daily(subscribe, ada, ben, clock):
    hers, his = (subscribe(each, "daily", hour=22, time_zone="Asia/Tokyo") for each in (ada, ben))
    give_up(ben)
    for minutes, heard in (59, []), (1, [REMINDER]), (1, [REMINDER]):
        clock.shift(60 * minutes)
        run()
        assert (hers.heard(), his.heard()) == (heard, [])
    for zone in "Asia/Tokyo", "Pacific/Auckland":  # where it is tomorrow, with the same daily
        terms = {"kinds": ["daily"], "hour": 23 if zone == "Asia/Tokyo" else 4, "time_zone": zone}
        assert ada.post(SUBSCRIPTIONS, hers.subscription | terms)["id"] == hers.id
        clock.shift(3600)
        run()
    assert hers.heard() == [REMINDER]


def test_no_reminder_comes_while_no_daily_has_a_deal(subscribe, ada, clock):
    device = subscribe(ada, "daily", hour=13)
    schedule_dailies()
    Daily.objects.update(deal=None)
    clock.shift(3600)
    run()
    assert device.heard() == []


@pytest.mark.parametrize(
    ("month", "day", "hour", "expected"),
    [(3, 9, 2, ["09 07", "10 07", "11 06"]), (11, 2, 1, ["02 05", "03 05", "04 06"])],
)
def test_a_reminder_keeps_its_hour_as_clocks_change(
    subscribe, ada, clock, month, day, hour, expected
):
    clock.move_to(datetime(2030, month, day, tzinfo=UTC))
    subscribe(ada, "daily", hour=hour, time_zone="America/New_York")
    for _ in range(72):
        clock.shift(3600)
        jobs.remind_of_dailies()
    assert [f"{push.due_at:%d %H}" for push in Push.objects.order_by("pk")] == expected


@pytest.mark.parametrize(
    ("method", "path", "body", "left"),
    [
        ("POST", "/session", {"username": "ada", "password": PASSWORD}, 2),
        ("DELETE", "/session", None, 1),
        ("POST", "/session", {"username": "ben", "password": PASSWORD}, 1),
        ("PATCH", "/me", {"current_password": PASSWORD, "password": "another horse entirely"}, 0),
        ("DELETE", "/me", {"current_password": PASSWORD}, 0),
    ],
)
def test_what_ends_a_subscription(subscribe, visitor, ada, ben, method, path, body, left):
    here, there = browser_of(visitor, "ada"), browser_of(visitor, "ada")
    subscribe(here), (other := subscribe(there))
    here.call(method, path, body)
    assert PushSubscription.objects.count() == left
    assert PushSubscription.objects.filter(pk=other.id).exists() == bool(left)


def test_a_guest_who_registers_stays_subscribed_until_they_sign_out(subscribe, visitor):
    device = subscribe(guest := browser_of(visitor, None))
    guest.post("/session/registration", {"username": "grace", "password": PASSWORD})
    guest.post(f"{SUBSCRIPTIONS}/{device.id}/test")
    run()
    assert device.heard() == ["This is a test. Notifications work in this browser."]
    guest.delete("/session")
    assert not PushSubscription.objects.exists()


def test_a_revoked_token_or_a_ban_ends_it(subscribe, service, ada, ben):
    ada.post(f"{SUBSCRIPTIONS}/{subscribe(ada).id}/test")
    subscribe(ben)
    Token.objects.filter(player__username="ada").delete()
    set_banned(Player.objects.get(username="ben"), True)
    run()
    assert (service.requests, PushSubscription.objects.count()) == ([], 0)


def test_an_endpoint_has_one_owner_and_a_player_ten_at_most(subscribe, ada, ben, clock):
    device = subscribe(ada)
    ben.delete(f"{SUBSCRIPTIONS}/{device.id}", status=404)
    first = ben.post(SUBSCRIPTIONS, device.subscription)
    assert (ada.every(SUBSCRIPTIONS), first["kinds"]) == ([], [])
    clock.shift(1)
    newer = {subscribe(ben).id for _ in range(10)}
    assert {each["id"] for each in ben.every(SUBSCRIPTIONS)} == newer


def test_bad_terms_are_refused_by_name(subscribe, ada, settings):
    good = subscribe(ada).subscription
    keys = [{"auth": "short"}, {"auth": "é" * 22}, {"p256dh": "B" + "A" * 86}]
    for field, value in [
        *(("keys", good["keys"] | each) for each in keys),
        ("endpoint", "ftp://receiver.test"),
        ("kinds", ["test"]),
        ("hour", 24),
        ("time_zone", "../UTC"),
        ("language", "<en>"),
    ]:
        assert field in ada.post(SUBSCRIPTIONS, good | {field: value}, 400)["detail"]
    settings.PUSH = False
    ada.post(SUBSCRIPTIONS, good, 404), ada.get("/push/key", 404)


def test_the_admin_shows_no_secret_and_can_unsubscribe(subscribe, ada, client):
    device, page = subscribe(ada), "/admin/leaderboard/pushsubscription/"
    client.force_login(Player.objects.create_superuser("boss", PASSWORD))
    shown = client.get(f"{page}{device.id}/change/").text
    assert "receiver.test" in shown
    assert not any(
        secret in shown for secret in (device.path, *device.subscription["keys"].values())
    )
    client.post(page, {"action": "drop", "_selected_action": device.id})
    assert ada.every(SUBSCRIPTIONS) == []


def test_each_idle_job_is_one_query_and_none_is_in_the_sweep(service, django_assert_num_queries):
    for job in jobs.send_pushes, jobs.tell_of_starts, jobs.remind_of_dailies:
        assert job.every
        with django_assert_num_queries(1):
            job()


def test_a_push_is_in_the_accounts_language_or_else_in_its_pages(subscribe, ada, pseudo):
    device = subscribe(ada, language=f"{CARRIER}-JP")
    for chosen in None, "en":
        ada.post("/me/language", {"language": chosen})
        ada.post(f"{SUBSCRIPTIONS}/{device.id}/test")
        run()
    test = "This is a test. Notifications work in this browser."
    assert device.heard() == [in_greek(test), test]
