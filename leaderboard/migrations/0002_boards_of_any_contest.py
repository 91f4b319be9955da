import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    """A daily's key is its contest's, so no value changes."""

    dependencies = [("leaderboard", "0001_initial")]

    operations = [
        migrations.RemoveConstraint(model_name="board", name="one_of_each_board"),
        migrations.AlterField(
            model_name="board",
            name="daily",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="boards",
                to="leaderboard.contest",
            ),
        ),
        migrations.AlterField(
            model_name="rerank",
            name="daily",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reranks",
                to="leaderboard.contest",
            ),
        ),
        migrations.RenameField(model_name="board", old_name="daily", new_name="contest"),
        migrations.RenameField(model_name="rerank", old_name="daily", new_name="contest"),
        migrations.AddConstraint(
            model_name="board",
            constraint=models.UniqueConstraint(
                fields=("contest", "name"), name="one_of_each_board"
            ),
        ),
    ]
