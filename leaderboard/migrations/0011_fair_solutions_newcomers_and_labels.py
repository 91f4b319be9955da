from collections import Counter
from urllib.parse import urlsplit

from django.apps.registry import Apps
from django.db import migrations, models


def keep_final_boards_and_rank_the_rest(apps: Apps, editor: object) -> None:
    Rerank = apps.get_model("leaderboard", "Rerank")
    solutions = apps.get_model("leaderboard", "Solution").objects
    solutions.filter(daily__finalised_at__isnull=False).update(stands_alone=True)
    entered = solutions.filter(stands_alone=False).values_list("daily", "player").distinct()
    reranks = (Rerank(contest_id=daily, player_id=player) for daily, player in entered)
    Rerank.objects.bulk_create(reranks, batch_size=500)


def label_webhooks(apps: Apps, editor: object) -> None:
    seen: Counter[tuple[int, str]] = Counter()
    for webhook in apps.get_model("leaderboard", "Webhook").objects.order_by("created_at"):
        host = (urlsplit(webhook.url).hostname or "")[:50]
        seen[webhook.player_id, host] += 1
        number = seen[webhook.player_id, host]
        webhook.label = host if number == 1 else f"{host} ({number})"
        webhook.save(update_fields=["label"])


class Migration(migrations.Migration):
    """Bouts that are already rated name nobody as new, so they give the ratings that they gave."""

    dependencies = [
        ("leaderboard", "0010_seasons_of_bots"),
    ]

    operations = [
        migrations.AddField(
            model_name="bout",
            name="first_is_new",
            field=models.BooleanField(default=False, help_text="They had met nobody else."),
        ),
        migrations.AddField(
            model_name="bout",
            name="second_is_new",
            field=models.BooleanField(default=False, help_text="They had met nobody else."),
        ),
        migrations.AddField(
            model_name="rating",
            name="from_newcomers",
            field=models.FloatField(default=0.0, help_text="Points, which have a limit."),
        ),
        migrations.AddField(
            model_name="solution",
            name="stands_alone",
            field=models.BooleanField(
                default=False,
                help_text="Its daily became final before a solution depended on its player's attempt.",
            ),
        ),
        migrations.AddField(
            model_name="webhook",
            name="label",
            field=models.CharField(default="", help_text="What its owner calls it.", max_length=60),
        ),
        migrations.RunPython(keep_final_boards_and_rank_the_rest, migrations.RunPython.noop),
        migrations.RunPython(label_webhooks, migrations.RunPython.noop),
    ]
