from typing import Any

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import solitaire.site.models


def start_the_site(apps: Any, schema_editor: Any) -> None:
    pages = apps.get_model("site", "Site").objects.create().pages
    pages.create(slug="about", title="About", position=1, is_published=False)
    pages.create(slug="conduct", title="Rules of conduct", position=2, is_published=False)
    pages.create(slug="privacy", title="Privacy", position=3, lists_stored_data=True)
    pages.create(slug="imprint", title="Imprint", position=4, is_published=False)


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Icon",
            fields=[
                ("name", models.CharField(max_length=12, primary_key=True, serialize=False)),
                ("version", models.CharField(max_length=12)),
                ("png", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "code",
                    models.CharField(
                        default=solitaire.site.models.new_code,
                        editable=False,
                        max_length=24,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "label",
                    models.CharField(
                        help_text="Whom it is for. Only staff see this.", max_length=60
                    ),
                ),
                (
                    "most_uses",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="How many may register with it. Leave it empty for any number.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                    ),
                ),
                (
                    "last_day",
                    models.DateField(
                        blank=True,
                        default=solitaire.site.models.usual_last_day,
                        help_text="Leave it empty for no end.",
                        null=True,
                    ),
                ),
                ("uses", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "is_revoked",
                    models.BooleanField(default=False, editable=False, verbose_name="revoked"),
                ),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Site",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(
                        default=1, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        default="Solitaire",
                        max_length=40,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029]",
                                "Keep to one line.",
                                None,
                                True,
                            )
                        ],
                    ),
                ),
                (
                    "welcome",
                    models.CharField(
                        blank=True,
                        help_text="A line for the home page, and for search engines and chats that show a link.",
                        max_length=200,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029]",
                                "Keep to one line.",
                                None,
                                True,
                            )
                        ],
                    ),
                ),
                (
                    "contact",
                    models.CharField(
                        blank=True,
                        help_text="An email address or a link. Everyone can see it.",
                        max_length=200,
                        validators=[solitaire.site.models.email_or_link],
                    ),
                ),
                (
                    "accent",
                    models.CharField(
                        blank=True,
                        help_text="Such as #1d4ed8. It is made darker or lighter where text would be hard to read.",
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^#[0-9a-fA-F]{6}\\Z", "Write the colour as in #1d4ed8."
                            )
                        ],
                        verbose_name="accent colour",
                    ),
                ),
                ("logo_version", models.CharField(blank=True, editable=False, max_length=12)),
                (
                    "announcement",
                    models.CharField(
                        blank=True,
                        help_text="It stands at the top of the pages. It may have Markdown's links and emphasis.",
                        max_length=300,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029]",
                                "Keep to one line.",
                                None,
                                True,
                            )
                        ],
                    ),
                ),
                (
                    "announced_until",
                    models.DateField(
                        blank=True,
                        help_text="The last on which it is shown.",
                        null=True,
                        verbose_name="last day",
                    ),
                ),
                (
                    "featured",
                    models.JSONField(blank=True, default=solitaire.site.models.usual_featured),
                ),
                (
                    "dailies",
                    models.JSONField(blank=True, default=solitaire.site.models.usual_dailies),
                ),
                (
                    "joining",
                    models.CharField(
                        choices=[
                            ("open", "Open: anyone may register"),
                            ("invitation", "By invitation: only with a link that you have made"),
                            ("closed", "Closed: nobody may register"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                (
                    "guests_welcome",
                    models.BooleanField(
                        default=True,
                        help_text="Visitors may play without registering. Untick it for a site of members only.",
                    ),
                ),
                ("backed_up_at", models.DateTimeField(editable=False, null=True)),
            ],
            options={
                "verbose_name": "settings",
                "verbose_name_plural": "settings",
            },
        ),
        migrations.CreateModel(
            name="Page",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "title",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029]",
                                "Keep to one line.",
                                None,
                                True,
                            )
                        ],
                    ),
                ),
                (
                    "slug",
                    models.SlugField(
                        help_text="It follows /pages/.",
                        max_length=40,
                        unique=True,
                        verbose_name="address",
                    ),
                ),
                (
                    "text",
                    models.TextField(
                        blank=True,
                        help_text="Markdown, with tables. HTML is shown as text, and pictures are not shown.",
                        max_length=25000,
                    ),
                ),
                (
                    "lists_stored_data",
                    models.BooleanField(
                        default=False,
                        help_text="The server writes that part, and keeps it true to its version and settings.",
                        verbose_name="end with what this site stores",
                    ),
                ),
                (
                    "is_published",
                    models.BooleanField(
                        default=True,
                        help_text="The footer links to it. Until then only staff see it.",
                        verbose_name="published",
                    ),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(
                        default=10, help_text="The lowest comes first."
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        default=1,
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pages",
                        to="site.site",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "pk"),
            },
        ),
        migrations.RunPython(start_the_site, migrations.RunPython.noop),
    ]
