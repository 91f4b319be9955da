import os

from django.db import migrations


def award(apps, editor):
    if os.environ.get("TEST_MIGRATION_FAILS"):
        raise RuntimeError("No badges today")
    for player in apps.get_model("accounts", "Player").objects.values_list("pk", flat=True):
        apps.get_model("later", "Badge").objects.create(player_id=player)


class Migration(migrations.Migration):
    dependencies = [("later", "0001_badges")]
    operations = [migrations.RunPython(award, migrations.RunPython.noop)]
