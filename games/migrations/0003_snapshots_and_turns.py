import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_append_only"),
    ]

    operations = [
        migrations.AddField(
            model_name="search",
            name="address",
            field=models.CharField(
                blank=True,
                help_text="A keyed hash of its asker's, until it is done.",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="search",
            name="seconds",
            field=models.FloatField(help_text="How long the solver took.", null=True),
        ),
        migrations.CreateModel(
            name="KeptSnapshot",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game", "seq", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("floor", models.PositiveIntegerField()),
                ("state", models.JSONField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="snapshots",
                        to="games.game",
                    ),
                ),
            ],
        ),
    ]
