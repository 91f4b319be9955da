from django.apps.registry import Apps
from django.db import migrations

from solitaire.solver.deals.grades import shipped_grades


def give_grades(apps: Apps, editor: object) -> None:
    """Version 0.1.0 stored the deals that ship with the solver without their grades."""
    ungraded = apps.get_model("games", "Deal").objects.filter(use="pool", difficulty="")
    for variant in set(ungraded.values_list("variant", flat=True)):
        for seed, grade in shipped_grades(variant).items():
            ungraded.filter(variant=variant, seed=seed).update(difficulty=grade)


class Migration(migrations.Migration):
    dependencies = [("games", "0013_leases")]
    operations = [migrations.RunPython(give_grades, migrations.RunPython.noop)]
