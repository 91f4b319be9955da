import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models.functions import Coalesce


def keep_final_results(apps: Apps, editor: object) -> None:
    """A final tournament keeps the rules that it was played by. The others are scored again."""
    tournaments = apps.get_model("leaderboard", "Tournament").objects
    entrants = apps.get_model("leaderboard", "Entrant").objects
    tournaments.exclude(finalised_at=None).update(scoring_version=1)
    for entrant in entrants.exclude(results=[]).iterator():
        results = [each | {"counts": not each["disqualified"]} for each in entrant.results]
        entrants.filter(pk=entrant.pk).update(results=results)
    entrants.filter(tournament__finalised_at=None).update(changes=models.F("changes") + 1)


def give_games_to_their_clubs(apps: Apps, editor: object) -> None:
    """With their challenges, restarts and the solver's better games, which share their deal."""
    games = apps.get_model("games", "Game").objects
    rounds = apps.get_model("leaderboard", "Round").objects.filter(tournament__entry="club")
    club = rounds.filter(deal=models.OuterRef("deal")).values("tournament__club")
    games.filter(deal__in=rounds.values("deal")).update(
        club=Coalesce(models.Subquery(club), models.Value("closed"))
    )


def announce_no_past_daily(apps: Apps, editor: object) -> None:
    """A job now announces each final daily that has no announcement."""
    Announcement = apps.get_model("leaderboard", "Announcement")
    final = apps.get_model("leaderboard", "Daily").objects.exclude(finalised_at=None)
    told = (Announcement(topic="daily.final", subject=daily.path) for daily in final)
    Announcement.objects.bulk_create(told, batch_size=500, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_games_of_clubs"),
        ("leaderboard", "0011_fair_solutions_newcomers_and_labels"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="seen_at",
            field=models.DateTimeField(help_text="When its player was last seen there.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="seen_at",
            field=models.DateTimeField(
                default=django.utils.timezone.now,
                help_text="During the search. Empty if they have left.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="cancelled",
            field=models.BooleanField(default=False, help_text="After its start. Nobody sees it."),
        ),
        migrations.AddField(
            model_name="tournament",
            name="scoring_version",
            field=models.PositiveSmallIntegerField(
                default=2, help_text="In version 1, flagged games counted and ties were not broken."
            ),
        ),
        migrations.AlterField(
            model_name="entrant",
            name="score",
            field=models.CharField(
                blank=True, help_text="Lower is better; empty if unranked.", max_length=32
            ),
        ),
        migrations.RunPython(keep_final_results, migrations.RunPython.noop),
        migrations.RunPython(give_games_to_their_clubs, migrations.RunPython.noop),
        migrations.RunPython(announce_no_past_daily, migrations.RunPython.noop),
    ]
