from leaderboard.noticeboards.sockets import notice_socket

from .membership import find_club
from .models import Club

ADDRESSES = {r"clubs/(?P<id>\w+)/notice": notice_socket(Club, find_club)}
