"""Saying no to a request."""

from starlette.exceptions import HTTPException


class Refusal(HTTPException):
    """An HTTP status, and a plain sentence for whoever asked. Nothing has changed."""

    def __init__(self, status: int, detail: str, headers: dict[str, str] | None = None) -> None:
        advice = {401: {"WWW-Authenticate": "Bearer"}, 408: {"Connection": "close"}, 429: {"Retry-After": "5"}}
        super().__init__(status, detail, headers or advice.get(status))
