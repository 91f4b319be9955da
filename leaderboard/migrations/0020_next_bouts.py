from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0019_priors_of_bouts")]
    operations = [
        migrations.AddIndex(
            "bout", models.Index(fields=["first", "variant", "number"], name="next_bout_as_first")
        ),
        migrations.AddIndex(
            "bout", models.Index(fields=["second", "variant", "number"], name="next_bout_as_second")
        ),
    ]
