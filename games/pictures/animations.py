"""Asking for a replay as an animated picture, and making it."""

from contextlib import closing

from django.conf import settings
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.log import store
from games.log.models import Game
from games.play.access import require_over, require_unsealed
from games.variants.lookup import variant_of
from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.api.languages import active_language
from solitaire.api.problems import NotFound, Throttled
from solitaire.api.throttle import Caller, spend_work
from solitaire.concurrency.child import Child
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge

from . import painting
from .art import drawings
from .models import Animation
from .stills import title_of

MOST_WAITING_EACH, MOST_WAITING, MOST_KEPT = 2, 30, 100
NONE_NOW = gettext_lazy("This game has no animation now. Its replay’s page can make one.")

TO_ANIMATE = Backlog("animation", lambda: Animation.objects.filter(size=None))


def find_animation(game: Game) -> Animation:
    require_unsealed(game)
    if found := _in_this_language(game):
        return found
    raise NotFound(NONE_NOW)


def gif_of(game: Game) -> bytes:
    """Failing the reader's language it is in English, since that one's address names none."""
    require_unsealed(game)
    for language in active_language(), settings.LANGUAGE_CODE:
        if gif := game.animations.filter(language=language).values_list("gif", flat=True).first():
            return bytes(gif)
    raise NotFound(NONE_NOW)


def ask_for_animation(game: Game, player: Player, by: Caller) -> Animation:
    require_over(game)
    if found := _in_this_language(game):
        return found
    spend_work("animations", by, 1)
    with transaction.atomic():
        players.lock(player)  # for the limit
        waiting = TO_ANIMATE.waiting()
        theirs = waiting.filter(asked_by=player)
        if theirs.count() >= MOST_WAITING_EACH or waiting.count() >= MOST_WAITING:
            raise Throttled(
                _("Too many animations are being made. Try again soon."), retry_after=10
            )
        nudge(TO_ANIMATE)
        asker = {"asked_by": player}
        return game.animations.get_or_create(language=active_language(), defaults=asker)[0]


def animate(animation: Animation) -> None:
    game, variant = animation.game, variant_of(animation.game.variant)
    with translation.override(animation.language):
        title = title_of(variant)
    with closing(Child()) as painter:  # it grows large, and may not be needed again for hours
        gif = painter.call(painting.animation, drawings(), variant, title, store.read(game))
    Animation.objects.filter(pk=animation.pk).update(gif=gif, size=len(gif), asked_by=None)
    made = Animation.objects.exclude(size=None).order_by("-created_at")
    Animation.objects.filter(pk__in=list(made.values_list("pk", flat=True)[MOST_KEPT:])).delete()


def _in_this_language(game: Game) -> Animation | None:
    return game.animations.defer("gif").filter(language=active_language()).first()
