"""Slow work, kept off the event loop so that no table waits for it."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from starlette.requests import ClientDisconnect, Request

P = ParamSpec("P")
T = TypeVar("T")


class Lane:
    """Threads for one kind of work, so that a flood of it holds up no other kind."""

    def __init__(self, name: str, threads: int = 1) -> None:
        self.pool = ThreadPoolExecutor(threads, name)

    def run(self, work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> asyncio.Future[T]:
        """Cancelling it drops work that has not begun."""
        return asyncio.wrap_future(self.pool.submit(work, *arguments, **named))


async def while_wanted(request: Request, work: Awaitable[T]) -> T:
    """Cancels the work if whoever asked for it leaves. Read the request's body first."""
    working, leaving = asyncio.ensure_future(work), asyncio.create_task(until_gone(request))
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise leaving.exception() or ClientDisconnect()
    finally:
        working.cancel()
        leaving.cancel()


async def until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
