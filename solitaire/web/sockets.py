"""What is pushed to the site's own pages. It is no part of the API."""

from leaderboard.dailies.sockets import BoardSocket, boards_ahead
from leaderboard.models import Board
from solitaire.live.feeds import Feed, News, encode

from .views.boards import drawn_top


def _top_news(board: Board) -> News:
    daily = board.contest.daily
    brief = {"type": "top", "status": daily.status, "total": board.total}
    return News(board.version, brief | {"rows": drawn_top(board, daily)}, subject=encode(brief))


def _changed_tops(held: dict[str, int]) -> dict[str, News]:
    return {str(board.pk): _top_news(board) for board in boards_ahead(held)}


class LargeBoardSocket(BoardSocket):
    """A large board changes all the time, so it is only polled. Its top rows seldom change."""

    feed = Feed(None, _changed_tops, pause=0, poll=5)
    _rows = ""

    def news_of(self, board: Board) -> News:
        return _top_news(board)

    def texts(self, news: News) -> tuple[str]:
        shown, self._rows = self._rows, news.message["rows"]
        return (news.subject if shown == self._rows else news.text,)


ADDRESSES = {r"dailies/(?P<day>[\w-]+)/(?P<variant>[\w-]+)": LargeBoardSocket}
