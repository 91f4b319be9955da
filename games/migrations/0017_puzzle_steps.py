from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_stars"),
    ]

    operations = [
        migrations.AddField(
            model_name="puzzleanswer",
            name="step",
            field=models.PositiveSmallIntegerField(
                default=1, help_text="The question that it answered."
            ),
        ),
    ]
