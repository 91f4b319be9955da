from typing import Any

from django.db import migrations


def keep_the_choices(apps: Any, schema_editor: Any) -> None:
    admissions = apps.get_model("accounts", "Admission").objects
    apps.get_model("site", "Site").objects.update(
        joining="closed" if admissions.filter(registration_open=False).exists() else "open",
        guests_welcome=not admissions.filter(guests_welcome=False).exists(),
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0008_names_in_any_script"), ("site", "0001_initial")]

    operations = [
        migrations.RunPython(keep_the_choices, migrations.RunPython.noop),
        migrations.DeleteModel(name="Admission"),
    ]
