from django.urls.converters import StringConverter


class NameConverter(StringConverter):
    """`<name:name>` in a path: whatever could be a player's name."""

    regex = "[A-Za-z0-9_.-]{1,30}"
