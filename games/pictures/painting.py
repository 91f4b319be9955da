"""Cards on felt. This runs in a child process, and draws only what `Position.visible()` gives.

The child knows no language, so its words come already translated.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from games.log.events import Entry
from games.log.folds import folds
from solitaire.engine import Variant
from solitaire.engine.places import best_for, spread

from .card_images import BACK, GAP, SIDEWAYS, deck_of

FELT, EDGE, CHALK, GOLD = "#2c7659", "#1f5c45", "#fffefa", "#f0cf7e"
FONT = Path(__file__).parent / "font" / "MPLUS1p-Medium.ttf"  # Latin, Greek, Cyrillic and Japanese
STILL, MOVING = (1200, 630), (640, 480)
MOST_FRAMES, MOST_BYTES = 200, 2 * 1024 * 1024
FIRST_MS, STEP_MS, LAST_MS = 1200, 400, 3000

Pile = Sequence[str | None]


class Scene(NamedTuple):
    variant: Variant
    piles: Mapping[str, Pile]
    title: str = ""
    note: str = ""


def still(art: str, scene: Scene) -> bytes:
    return _saved(_table(art, scene, STILL), "PNG", compress_level=3)


def poster(art: str, heading: str, title: str, note: str) -> bytes:
    """For a contest, whose own cards are secret."""
    image, deck = Image.new("RGB", STILL, FELT), deck_of(art, 210)
    for place, name in enumerate(("JC", "QD", "KS", "AH")):
        card = deck[name].rotate(18 - 12 * place, Image.Resampling.BICUBIC, expand=True)
        image.paste(card, (660 + 72 * place, 315 - card.height // 2 + abs(3 - 2 * place) * 6), card)
    pen, width = ImageDraw.Draw(image), 560
    for text, y, size, colour in (
        (heading, 225, 42, GOLD),
        (title, 335, 88, CHALK),
        (note, 415, 42, CHALK),
    ):
        fitting = min(size, size * width / max(1, _font(size).getlength(text)))
        pen.text((64, y), text, colour, _font(fitting), "ls")
    return _saved(image, "PNG", compress_level=3)


def animation(art: str, variant: Variant, title: str, entries: Sequence[Entry]) -> bytes:
    """A GIF from the deal to the end. A long game skips moves evenly."""
    steps = [entries[0].seq, *(each.seq for each in entries if each.move not in ("", "resign"))]
    shown = set(_evenly(steps, MOST_FRAMES))
    scenes = [
        Scene(variant, fold.play.position.visible(), title, str(fold.play.moves))
        for entry, fold in folds(entries)
        if entry.seq in shown
    ]
    while len(gif := _gif(art, scenes)) > MOST_BYTES:
        scenes = _evenly(scenes, len(scenes) // 2)
    return gif


def _gif(art: str, scenes: Sequence[Scene]) -> bytes:
    palette = _palette(art)
    frames = (
        _table(art, scene, MOVING).quantize(palette=palette, dither=Image.Dither.NONE)
        for scene in scenes
    )
    times = [FIRST_MS, *[STEP_MS] * (len(scenes) - 2), LAST_MS] if scenes[1:] else LAST_MS
    return _saved(next(frames), "GIF", save_all=True, append_images=frames, duration=times, loop=0)


def _palette(art: str) -> Image.Image:
    """One for every frame, so that only what moves has to be stored."""
    sample, deck = Image.new("RGB", (450, 160), FELT), deck_of(art, 60)
    for place, name in enumerate(("JC", "QH", "KS", "KD", "TH", BACK, GAP)):
        sample.paste(deck[name], (64 * place, 4), deck[name])
    _caption(sample, "Solitaire", "1234567890", 40)
    return sample.quantize(64, Image.Quantize.MAXCOVERAGE, kmeans=4)


def _evenly(items: Sequence[Any], most: int) -> list[Any]:
    """With the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[place * (len(items) - 1) // (most - 1)] for place in range(most)]


def _table(art: str, scene: Scene, size: tuple[int, int]) -> Image.Image:
    image, variant = Image.new("RGB", size, FELT), scene.variant
    margin, band = size[1] // 40, size[1] // 13
    across, down = size[0] - 2 * margin, size[1] - band - 2 * margin
    table = best_for(variant, across, down)
    width = int(min(across / table.width, down / table.height, size[1] / 6))
    deck, left = deck_of(art, width), (size[0] - table.width * width) / 2
    for x, y, card, empty, sideways in spread(table, scene.piles, down / width):
        face = deck[GAP if empty else BACK if card is None else card + SIDEWAYS * sideways]
        image.paste(face, (round(left + x * width), round(margin + y * width)), face)
    _caption(image, scene.title, scene.note, band)
    return image


def _caption(image: Image.Image, left: str, right: str, height: int) -> None:
    pen, font, middle = ImageDraw.Draw(image), _font(height * 0.55), image.height - height / 2
    pen.rectangle((0, image.height - height, image.width, image.height), EDGE)
    while font.getlength(f"{left}  {right}") > image.width - height:
        left = left[:-2] + "…"
    pen.text((height / 2, middle), left, CHALK, font, "lm")
    pen.text((image.width - height / 2, middle), right, CHALK, font, "rm")


def can_write(text: str) -> bool:
    """The font draws nothing for a letter that it lacks."""
    letters = set(text) - {" "}
    return text.isprintable() and all(any(_font(12).getmask(letter)) for letter in letters)


@lru_cache(maxsize=16)
def _font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size)


def _saved(image: Image.Image, format: str, **options: Any) -> bytes:
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()
