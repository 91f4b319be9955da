from contextlib import suppress

from django.apps.registry import Apps
from django.db import migrations, models

from games.log.audit import BROKEN_LOG
from games.log.events import Entry
from games.log.folds import replay

SCORED = ("klondike", "klondike-3")  # the only games with a score that could be stored by now


def give_scores(apps: Apps, editor: object) -> None:
    """Their snapshots have no score. A game without snapshots is given them when it is read."""
    apps.get_model("games", "KeptSnapshot").objects.filter(game__variant__in=SCORED).delete()
    games, events = (
        apps.get_model("games", "Game").objects,
        apps.get_model("games", "Event").objects,
    )
    for id in (
        games.filter(variant__in=SCORED).exclude(status="active").values_list("id", flat=True)
    ):
        log = events.filter(game=id).order_by("seq").values_list(*Entry._fields)
        with suppress(*BROKEN_LOG):  # `audit` reports those
            games.filter(id=id).update(score=replay(map(Entry._make, log)).play.score)


class Migration(migrations.Migration):
    dependencies = [("games", "0014_grades_of_shipped_deals")]
    operations = [
        migrations.AddField("game", "score", models.IntegerField(blank=True, null=True)),
        migrations.RunPython(give_scores, migrations.RunPython.noop),
    ]
