"""Dailies with many entries, made in the database of a server that has been joined."""

import random
from collections.abc import Iterator
from datetime import timedelta
from typing import Any


def crowd(size: int) -> list[int]:
    """The ids of so many new players."""
    from django.utils import timezone

    from solitaire.accounts.models import Player

    people = (Player(username=f"entrant-{n}", registered_at=timezone.now()) for n in range(size))
    return [player.pk for player in Player.objects.bulk_create(people, batch_size=2_000)]


def fill(variant: str, players: list[int]) -> Any:
    """Today's daily with these players' results, after a month of others for its calendar."""
    from django.db import connection

    from leaderboard.boards.writing import write_boards
    from leaderboard.dailies import days
    from leaderboard.dailies.midnights import midnight_after, today
    from leaderboard.models import Daily

    for day in (today() - timedelta(days=ago) for ago in range(1, 32)):
        path = f"dailies/{day}/{variant}"
        ended = midnight_after(day) + Daily.GRACE
        Daily.objects.create(path=path, day=day, variant=variant, due_at=ended, finalised_at=ended)
    daily = days.find_daily(today(), variant)
    enter(daily, players)
    write_boards(daily)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have
    return daily


def enter(daily: Any, players: list[int]) -> None:
    """Verified results with a real spread: half win, and many of the rest tie at nothing."""
    from django.utils import timezone

    from games.models import Game
    from leaderboard.models import Attempt

    dice = random.Random(players[0])
    games = Game.objects.bulk_create((Game(status="lost") for _ in players), batch_size=2_000)
    attempts = (
        Attempt(
            contest=daily,
            player_id=player,
            game=game,
            division="ranked",
            state="verified",
            ended_at=timezone.now(),
            won=dice.random() < 0.5,
            cleared=max(0, dice.randint(-20, 40)),
            moves=round(dice.gauss(160, 20)),
            seconds=dice.uniform(120, 1_500),
        )
        for player, game in zip(players, games, strict=True)
    )
    Attempt.objects.bulk_create(attempts, batch_size=2_000)


def sessions(players: list[int]) -> Iterator[dict[str, str]]:
    """For each player, the headers of a browser in which they are signed in."""
    from django.test import Client

    from solitaire.accounts.models import Player

    for player in Player.objects.filter(pk__in=players):
        (browser := Client()).force_login(player)
        yield {"Cookie": f"sessionid={browser.cookies['sessionid'].value}; browser={player.pk}"}
