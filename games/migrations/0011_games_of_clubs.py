from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_grades"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="club",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="The id of the club whose members alone may see it, besides its player.",
                max_length=12,
            ),
        ),
    ]
