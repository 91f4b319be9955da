from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_animations"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="deal",
            name="pooled_once",
        ),
        migrations.AddField(
            model_name="deal",
            name="difficulty",
            field=models.CharField(blank=True, help_text="Its grade, if it has one.", max_length=6),
        ),
        migrations.AddField(
            model_name="deal",
            name="fair",
            field=models.BooleanField(
                default=False, help_text="The strongest fair player has won it."
            ),
        ),
        migrations.AddConstraint(
            model_name="deal",
            constraint=models.UniqueConstraint(
                condition=models.Q(("use", "pool"), models.Q(("seed", ""), _negated=True)),
                fields=("variant", "seed"),
                name="pooled_once",
            ),
        ),
    ]
