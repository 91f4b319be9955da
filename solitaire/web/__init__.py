"""The pages. Each area is a folder with its views, its urls, its `templates` and its `assets`.

An asset's address is its path from here, so a script's relative imports are the same in the browser
as on disk.
"""

from pathlib import Path

AREAS = sorted(package.parent for package in Path(__file__).parent.glob("*/__init__.py"))
TEMPLATE_DIRS = [area / "templates" for area in AREAS]
ASSET_DIRS = [
    (f"{area.name}/assets", area / "assets") for area in AREAS if (area / "assets").exists()
]
