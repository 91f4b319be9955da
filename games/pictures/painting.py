"""Cards on felt. This runs in a child process, and draws only what `Position.visible()` gives."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from games.log.events import Entry
from games.log.folds import folds
from solitaire.engine import VARIANTS

from .card_images import BACK, GAP, Deck, deck_of, height_of

FELT, EDGE, CHALK, GOLD = "#2c7659", "#1f5c45", "#fffefa", "#f0cf7e"
STILL, MOVING = (1200, 630), (640, 480)
MOST_FRAMES, MOST_BYTES = 200, 2 * 1024 * 1024
FIRST_MS, STEP_MS, LAST_MS = 1200, 400, 3000
FACE_UP, FACE_DOWN = 0.36, 0.12  # how much of a covered card shows, in card widths

Pile = Sequence[str | None]


class Scene(NamedTuple):
    variant: str
    piles: Mapping[str, Pile]
    moves: int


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


def animation(art: str, variant: str, entries: Sequence[Entry]) -> bytes:
    """A GIF from the deal to the end. A long game skips moves evenly."""
    steps = [entries[0].seq, *(each.seq for each in entries if each.move not in ("", "resign"))]
    shown = set(_evenly(steps, MOST_FRAMES))
    scenes = [
        Scene(variant, fold.play.position.visible(), fold.play.moves)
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
    _caption(sample, "Solitaire", "Move 1234567890", 40)
    return sample.quantize(64, Image.Quantize.MAXCOVERAGE, kmeans=4)


def _evenly(items: Sequence[Any], most: int) -> list[Any]:
    """With the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[place * (len(items) - 1) // (most - 1)] for place in range(most)]


def _table(art: str, scene: Scene, size: tuple[int, int]) -> Image.Image:
    image, (spare, homes, columns) = Image.new("RGB", size, FELT), _rows(scene)
    across, margin, band = max(len(spare) + len(homes), len(columns)), size[1] // 40, size[1] // 13
    pitch = min((size[0] - margin) // across, size[1] // 5)
    width = min(pitch * 12 // 13, size[1] // 6)
    deck, left = deck_of(art, width), (size[0] - pitch * (across - 1) - width) // 2
    for place, pile in (*enumerate(spare), *enumerate(homes, across - len(homes))):
        _lay(image, deck, pile[-1:], left + place * pitch, margin, 0)
    top = 2 * margin + height_of(width)
    room = size[1] - band - margin - top - height_of(width)
    for place, pile in enumerate(columns, across - len(columns)):
        _lay(image, deck, pile, left + place * pitch, top, room)
    moves = f"Move {scene.moves}" if scene.moves else "The deal"
    _caption(image, VARIANTS[scene.variant].name, moves, band)
    return image


def _rows(scene: Scene) -> tuple[list[Pile], list[Pile], list[Pile]]:
    """The spare piles and the foundations lie above the columns. A long reserve is a column."""
    variant = VARIANTS[scene.variant]
    long = [
        pile
        for pile, size in zip(variant.reserve_piles, variant.definition.reserve, strict=True)
        if size > 1
    ]

    def named(letters: str) -> Iterator[Pile]:
        short = (name for name in scene.piles if name not in long)
        return (scene.piles[name] for name in short if name[0] in letters)

    return [*named("swcr")], [*named("f")], [*(scene.piles[name] for name in long), *named("t")]


def _lay(image: Image.Image, deck: Deck, pile: Pile, x: int, y: float, room: int) -> None:
    """Fanned downwards, and closer together if the pile would need more `room`."""
    drops = [deck[GAP].width * (FACE_UP if card else FACE_DOWN) for card in pile[:-1]]
    squeeze = min(1, room / (sum(drops) or 1))
    for name, drop in zip([card or BACK for card in pile] or [GAP], [0, *drops], strict=True):
        y += drop * squeeze
        image.paste(deck[name], (x, round(y)), deck[name])


def _caption(image: Image.Image, left: str, right: str, height: int) -> None:
    pen, font, middle = ImageDraw.Draw(image), _font(height * 0.55), image.height - height / 2
    pen.rectangle((0, image.height - height, image.width, image.height), EDGE)
    pen.text((height / 2, middle), left, CHALK, font, "lm")
    pen.text((image.width - height / 2, middle), right, CHALK, font, "rm")


def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow carries this one inside it. It has little beyond ASCII."""
    return ImageFont.load_default(size)


def _saved(image: Image.Image, format: str, **options: Any) -> bytes:
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()
