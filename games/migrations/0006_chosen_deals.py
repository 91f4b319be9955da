from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_by_rival"),
    ]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="layout",
            field=models.JSONField(
                help_text="Instead of a seed: the cards, as a log's first event holds them.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="deal",
            name="salt",
            field=models.CharField(blank=True, help_text="If it might be guessed.", max_length=32),
        ),
        migrations.AlterField(
            model_name="deal",
            name="use",
            field=models.CharField(
                choices=[
                    ("pool", "Pool"),
                    ("reserve", "Reserve"),
                    ("contest", "Contest"),
                    ("chosen", "Chosen"),
                ],
                max_length=7,
            ),
        ),
    ]
