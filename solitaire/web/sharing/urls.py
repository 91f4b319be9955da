from django.urls import path

from . import embeds, link_previews, pictures

urlpatterns = [
    path("games/<slug:id>/embed", embeds.game, name="game_embed"),
    path("games/<slug:id>/picture.png", pictures.game, name="game_picture"),
    path("games/<slug:id>/replay.gif", pictures.animation, name="game_animation"),
    path("oembed", link_previews.oembed, name="oembed"),
    path("dailies/<slug:day>/<slug:variant>/embed", embeds.daily, name="daily_embed"),
    path("dailies/<slug:day>/<slug:variant>/picture.png", pictures.daily, name="daily_picture"),
    path("tournaments/<slug:id>/embed", embeds.tournament, name="tournament_embed"),
    path("tournaments/<slug:id>/picture.png", pictures.tournament, name="tournament_picture"),
]
