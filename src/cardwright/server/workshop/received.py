"""An upload in a temporary file, since a set with its pictures is too large to hold in memory."""

from __future__ import annotations

import asyncio
import shutil
import weakref
from collections.abc import AsyncIterable
from pathlib import Path
from tempfile import mkdtemp


class Received:
    """The file goes when nothing refers to this any more."""

    def __init__(self) -> None:
        self.path = Path(mkdtemp(prefix="cardwright-"), "upload")
        self.size = 0
        weakref.finalize(self, shutil.rmtree, self.path.parent, ignore_errors=True)

    @classmethod
    async def of(cls, chunks: AsyncIterable[bytes]) -> Received:
        received = cls()
        with received.path.open("wb") as file:
            async for chunk in chunks:
                received.size += await asyncio.to_thread(file.write, chunk)
        return received
