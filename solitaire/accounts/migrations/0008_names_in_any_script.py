import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.models.functions import Coalesce, Lower

from solitaire.accounts.models import NameKeyField
from solitaire.accounts.name_spelling import skeletons, valid_name


def fold_names(apps: Apps, editor: object) -> None:
    """Every name so far is ASCII, which all databases fold alike."""
    players = apps.get_model("accounts", "Player").objects
    players.update(name_key=Lower(Coalesce("name_before_ban", "username")))


def claim_names(apps: Apps, editor: object) -> None:
    """Names that already look alike all stay, and the oldest has the claim."""
    NameClaim = apps.get_model("accounts", "NameClaim")
    players = apps.get_model("accounts", "Player").objects.exclude(registered_at=None)
    claims = (
        NameClaim(skeleton=each, player=player, name_key=player.name_key)
        for player in players.filter(deleted_at=None).order_by("pk").iterator()
        for each in skeletons(player.name_before_ban or player.username)
    )
    NameClaim.objects.bulk_create(claims, batch_size=1000, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_hide_banned_names")]

    operations = [
        migrations.RemoveConstraint("player", "one_name_in_any_case"),
        migrations.RemoveConstraint("player", "a_banned_name_stays_taken"),
        migrations.AlterField(
            "player",
            "username",
            models.CharField(max_length=30, unique=True, validators=[valid_name]),
        ),
        migrations.AddField("player", "renamed_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddField("player", "name_key", models.CharField(max_length=100, null=True)),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
        migrations.AlterField(
            "player", "name_key", NameKeyField(editable=False, max_length=100, unique=True)
        ),
        migrations.CreateModel(
            name="NameClaim",
            fields=[
                ("skeleton", models.TextField(primary_key=True, serialize=False)),
                ("name_key", models.CharField(db_index=True, max_length=100)),
                ("until", models.DateTimeField(null=True)),
                ("is_forbidden", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="name_claims",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.RunPython(claim_names, migrations.RunPython.noop),
    ]
