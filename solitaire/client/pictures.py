"""The client's methods for pictures of games."""

from .documents import Game
from .errors import ClientError
from .retries import Retries
from .transport import Transport


class Pictures(Transport):
    """Each method takes a game or its id."""

    def picture(self, game: Game | str, *, at: int | None = None) -> bytes:
        """A PNG of the position now, or after that event."""
        return self._download(f"{self.url}{_path(game)}/picture.png", at=at).content

    def animation(self, game: Game | str) -> bytes:
        """A GIF of a finished game. It waits for the server to make it."""
        path, retries = f"{_path(game)}/animation", Retries(self.patience)
        while (status := self.post(path, repeatable=True)["status"]) == "pending":
            retries.after(ClientError("The animation is still being made"))
        if status != "done":
            raise ClientError("The server could not make the animation")
        return self._download(f"{self.url}{_path(game)}/replay.gif").content


def _path(game: Game | str) -> str:
    return f"/games/{game if isinstance(game, str) else game['id']}"
