from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("later", "0002_award")]
    operations = [migrations.AddField("Badge", "shiny", models.BooleanField(default=True))]
