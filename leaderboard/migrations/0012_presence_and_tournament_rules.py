import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models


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
    """With the challenges that were taken from them, which name them."""
    games = apps.get_model("games", "Game").objects
    rounds = apps.get_model("leaderboard", "Round").objects.filter(tournament__entry="club")
    for path, club in rounds.values_list("path", "tournament__club"):
        found = games.filter(contest=path)
        while found.update(club=club or "closed"):
            found = games.filter(rival__in=found.values("pk"))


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
    ]
