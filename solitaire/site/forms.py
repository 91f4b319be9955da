from collections.abc import Collection
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.admin.widgets import FilteredSelectMultiple
from django.core.validators import MaxLengthValidator

from solitaire.engine import VARIANTS
from solitaire.solver.deals.shipped import proven_games

from . import logos
from .models import Site

MOST_GAMES = 20
OVERRIDDEN = "The server's setting SOLITAIRE_DAILIES chooses these. Unset it to choose them here."


class GamesField(forms.MultipleChoiceField):
    default_validators = [MaxLengthValidator(MOST_GAMES, "Choose at most %(limit_value)d games.")]

    def __init__(self, help_text: str) -> None:
        widget = FilteredSelectMultiple("games", is_stacked=False)
        super().__init__(required=False, widget=widget, help_text=help_text)

    def offer(self, ids: Collection[str], chosen: list[str]) -> None:
        """Those that are chosen come first, so that saving keeps their order."""
        by_name = sorted(ids, key=lambda id: VARIANTS[id].name)
        ordered = dict.fromkeys(id for id in (*chosen, *by_name) if id in ids)
        self.choices = [(id, VARIANTS[id].name) for id in ordered]


class SiteForm(forms.ModelForm[Site]):
    new_logo = forms.FileField(
        required=False,
        widget=forms.FileInput(
            {
                "accept": "image/png,image/jpeg,image/webp,image/gif",
                "data-most-bytes": logos.MOST_BYTES,
                "data-too-heavy": logos.TOO_HEAVY,
            }
        ),
        help_text="PNG, JPEG, WebP or GIF, of up to 1 MB. A square of 512 pixels is best.",
    )
    remove_logo = forms.BooleanField(required=False)
    featured = GamesField("The home page offers these, after each player's own favourites.")
    dailies = GamesField("A new daily begins today. One that you take off ends after today.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if settings.DAILY_VARIANTS is not None:
            self.initial["dailies"] = settings.DAILY_VARIANTS
        for name, ids in ("featured", VARIANTS), ("dailies", proven_games()):
            if isinstance(field := self.fields.get(name), GamesField):
                field.offer(ids, self.initial[name])
                if name == "dailies" and settings.DAILY_VARIANTS is not None:
                    field.disabled, field.help_text = True, OVERRIDDEN
                    field.widget = forms.SelectMultiple(choices=field.widget.choices)

    def clean_new_logo(self) -> dict[str, bytes]:
        file = self.cleaned_data["new_logo"]
        return logos.icons_from(file) if file else {}

    def clean_dailies(self) -> list[str]:
        """The setting's list is only shown, so the host's own comes back once that is unset."""
        is_overridden = self.fields["dailies"].disabled
        return list(self.instance.dailies if is_overridden else self.cleaned_data["dailies"])
