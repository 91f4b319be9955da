"""The client's methods for puzzles and analysis."""

from typing import Any, cast

from .documents import Analysis, Game, Puzzle, PuzzleOutcome, PuzzleRecord
from .errors import ClientError
from .transport import Transport


class Puzzles(Transport):
    def next_puzzle(self, variant: str | None = None, *, after: Puzzle | None = None) -> Puzzle:
        return cast(Puzzle, self.get("/puzzles/next", variant=variant, after=after and after["id"]))

    def puzzle(self, id: str) -> Puzzle:
        return cast(Puzzle, self.get(f"/puzzles/{id}"))

    def daily_puzzle(self) -> Puzzle:
        return cast(Puzzle, self.get("/puzzles/daily"))

    def answer(self, puzzle: Puzzle, move: object, *, step: int | None = None) -> PuzzleOutcome:
        """With a `step`, from 1, a right move may bring a `next_question`."""
        body = {"move": str(move)} | ({} if step is None else {"step": step})
        path = f"/puzzles/{puzzle['id']}/answer"
        return cast(PuzzleOutcome, self.post(path, body, repeatable=True))

    def puzzle_record(self) -> PuzzleRecord:
        return cast(PuzzleRecord, self.get("/me/puzzles"))

    def retry_mistake(self, game: Game) -> Puzzle:
        """The puzzle of the move that lost your game. A ClientError says why there is none."""
        retry = self._solved(f"/games/{game['id']}/retry")
        if retry["puzzle"] is None:
            raise ClientError(retry["detail"])
        return self.puzzle(retry["puzzle"])

    def analyse(self, game: Game) -> Analysis:
        """Have a finished game judged, and wait for the result."""
        return cast(Analysis, self._solved(f"/games/{game['id']}/analysis"))

    def _solved(self, path: str) -> Any:
        self.post(path, repeatable=True)
        return self._poll(path, lambda job: job["status"] == "done", f"{path} is still pending")
