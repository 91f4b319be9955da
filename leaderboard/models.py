"""Django finds the app's models here. Each is defined in its feature."""

from .boards.models import Board, Rerank, Row
from .clubs.models import Club, Membership
from .contests.models import Attempt, Contest
from .dailies.models import Daily, Solution
from .duels.models import ChallengeSettings, Duel, Seat
from .fairplay.models import Case, Report, Ruling, Visit
from .friends.models import Block, Follow
from .races.models import Race
from .ratings.models import Bout, Rating
from .reminders.models import InboxItem, Push, PushKey, PushSubscription
from .seasons.models import Season, Standing
from .series.models import Series
from .tournaments.models import Entrant, Round, Tournament
from .webhooks.models import Announcement, Delivery, Webhook
