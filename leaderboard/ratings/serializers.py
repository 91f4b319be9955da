from rest_framework import serializers

from solitaire.api.paging import OffsetQuery


class RatingsQuery(OffsetQuery):
    bots = serializers.BooleanField(default=False, help_text="Bots have a list of their own.")
