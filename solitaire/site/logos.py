"""The host's logo. The upload is drawn again as icons, and nothing else of it is kept."""

from hashlib import sha256
from io import BytesIO
from typing import IO

from django.core.exceptions import ValidationError
from PIL import Image, ImageOps, ImageStat

from .models import Icon, Site

MOST_BYTES = 1_000_000
LONGEST_SIDE = 4_096
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
TOO_HEAVY = "A logo's file may be at most 1 MB."
TOO_WIDE = f"A logo may be at most {LONGEST_SIDE:,} pixels wide and high."
UNCUT = 0.56  # of an icon's side: the square within the circle that a launcher may cut out
LIGHT, DARK = "#ffffff", "#141716"


def icons_from(file: IO[bytes]) -> dict[str, bytes]:
    """Raises ValidationError."""
    logo = _read(file)
    return {
        "logo": _square(logo, 128, share=1, ground="#00000000"),
        "icon-192": _square(logo, 192, UNCUT, _ground_for(logo)),
        "icon-512": _square(logo, 512, UNCUT, _ground_for(logo)),
    }


def set_logo(site: Site, icons: dict[str, bytes]) -> None:
    """With no icons, the shipped ones come back. The caller saves the site."""
    site.logo_version = sha256(b"".join(icons.values())).hexdigest()[:12] if icons else ""
    Icon.objects.all().delete()
    Icon.objects.bulk_create(Icon(name, site.logo_version, png) for name, png in icons.items())


def _read(file: IO[bytes]) -> Image.Image:
    if len(data := file.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise ValidationError(TOO_HEAVY)
    try:
        picture: Image.Image = Image.open(BytesIO(data), formats=FORMATS)
        if max(picture.size) > LONGEST_SIDE:
            raise ValidationError(TOO_WIDE)
        picture = ImageOps.exif_transpose(picture)
        if picture.mode == "I;16":  # which `convert` would clip to white
            picture = picture.point(lambda grey: grey / 257)
        logo = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise ValidationError(TOO_WIDE) from None
    except (OSError, ValueError, SyntaxError):
        raise ValidationError("This is not a whole PNG, JPEG, WebP or GIF picture.") from None
    if not (drawn := logo.getbbox()):
        raise ValidationError("This picture is wholly transparent.")
    logo = logo.crop(drawn)
    logo.thumbnail((512, 512))
    return logo


def _ground_for(logo: Image.Image) -> str:
    """An opaque logo's own corner, or else what a transparent one shows up on."""
    opacity = logo.getchannel("A")
    if ImageStat.Stat(opacity).extrema[0][0] == 255:
        return "#" + logo.crop((0, 0, 1, 1)).tobytes().hex()
    return DARK if ImageStat.Stat(logo.convert("L"), opacity).mean[0] > 200 else LIGHT


def _square(logo: Image.Image, side: int, share: float, ground: str) -> bytes:
    scale = share * side / max(logo.size)
    width, height = (max(1, round(scale * length)) for length in logo.size)
    icon, file = Image.new("RGBA", (side, side), ground), BytesIO()
    icon.alpha_composite(logo.resize((width, height)), ((side - width) // 2, (side - height) // 2))
    icon.save(file, "PNG")
    return file.getvalue()
