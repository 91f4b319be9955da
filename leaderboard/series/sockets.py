from leaderboard.noticeboards.sockets import NoticeSocket, feed_of

from .access import find_series
from .models import Series


class SeriesNoticeSocket(NoticeSocket):
    feed = feed_of(Series)

    def find(self, id: str) -> Series:
        return find_series(id, self.player)


ADDRESSES = {r"series/(?P<id>\w+)/notice": SeriesNoticeSocket}
