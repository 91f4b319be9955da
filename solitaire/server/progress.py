"""How far a long command has got."""

from typing import NoReturn

from tqdm import tqdm


def progress_bar(doing: str, total: int, unit: str) -> "tqdm[NoReturn]":
    """On standard error, and only if that is a terminal."""
    return tqdm(desc=doing, total=total, unit=f" {unit}", disable=None, leave=False)
