from leaderboard.noticeboards.sockets import notice_socket

from .access import find_series
from .models import Series

ADDRESSES = {r"series/(?P<id>\w+)/notice": notice_socket(Series, find_series)}
