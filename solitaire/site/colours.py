"""The shades of the host's accent colour, in which text keeps WCAG's contrast in both themes."""

from colorsys import hls_to_rgb, rgb_to_hls
from typing import NamedTuple

LEAST_CONTRAST = 4.5
# Of the backgrounds in base.css, the darkest of the light theme and the lightest of the dark.
LIGHT_GROUND, DARK_GROUND = "#eae6dc", "#38301b"


class Shades(NamedTuple):
    accent: str  # for links, and behind a button's text
    soft: str  # behind ordinary text and links


def light_shades(colour: str) -> Shades:
    return _shades(colour, LIGHT_GROUND, soft_lightness=0.92, step=-0.01)


def dark_shades(colour: str) -> Shades:
    return _shades(colour, DARK_GROUND, soft_lightness=0.16, step=0.01)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _shades(colour: str, ground: str, soft_lightness: float, step: float) -> Shades:
    """The hue stays, and the lightness moves no further than it must."""
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    soft = _written(hue, soft_lightness, min(saturation, 0.3))
    while min(contrast(colour, ground), contrast(colour, soft)) < LEAST_CONTRAST:
        lightness += step
        colour = _written(hue, lightness, saturation)
    return Shades(colour, soft)


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _written(hue: float, lightness: float, saturation: float) -> str:
    return "#" + bytes(round(255 * part) for part in hls_to_rgb(hue, lightness, saturation)).hex()
