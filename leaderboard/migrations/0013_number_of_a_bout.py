from django.db import migrations, models


class Migration(migrations.Migration):
    """Only the field's name changes. Its column keeps the one that it has."""

    dependencies = [("leaderboard", "0012_presence_and_tournament_rules")]

    operations = [
        migrations.AlterField(
            model_name="bout",
            name="turn",
            field=models.BigIntegerField(
                db_column="turn", help_text="Given when it is first rated.", null=True, unique=True
            ),
        ),
        migrations.RenameField(model_name="bout", old_name="turn", new_name="number"),
    ]
