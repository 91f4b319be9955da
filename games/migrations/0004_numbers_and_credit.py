from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_snapshots_and_turns"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="number",
            field=models.PositiveBigIntegerField(help_text="Microsoft's, for its deal.", null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="played_by",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="As an imported file says.",
                max_length=100,
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("played_by", ""), _negated=True),
                fields=["played_by"],
                name="credited",
            ),
        ),
    ]
