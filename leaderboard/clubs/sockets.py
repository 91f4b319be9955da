from leaderboard.noticeboards.sockets import NoticeSocket, feed_of

from .membership import find_club
from .models import Club


class ClubNoticeSocket(NoticeSocket):
    feed = feed_of(Club)

    def find(self, id: str) -> Club:
        return find_club(id, self.player)


ADDRESSES = {r"clubs/(?P<id>\w+)/notice": ClubNoticeSocket}
