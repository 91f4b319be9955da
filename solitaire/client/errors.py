from typing import Any


class ClientError(Exception):
    pass


class IgnoredFields(UserWarning):
    """The server does not know a field that was sent, and went on without it."""


class Unreachable(ClientError):
    """No answer came. What was asked may or may not have been done."""


class Refused(ClientError):
    """The server answered with a problem."""

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status: int = problem["status"]
        self.code: str = problem["code"]
        self.detail: str = problem["detail"]

    def __str__(self) -> str:
        return f"{self.detail} ({self.status} {self.code})"
