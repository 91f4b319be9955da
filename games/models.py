"""Django finds the app's models here. Each is defined in its feature."""

from .advice.models import Search
from .deals.models import Deal
from .log.models import Event, Game, KeptSnapshot, PackedLog
from .pictures.models import Animation
from .puzzles.models import PuzzleAnswer
from .stars.models import Star
from .variants.models import Invention, Review
