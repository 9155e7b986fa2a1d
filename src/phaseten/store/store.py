"""The database as the event loop sees it: nothing here blocks."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from phaseten.rules.words import PhaseTenError, words
from phaseten.store import log
from phaseten.store.batching import Batcher
from phaseten.store.database import cause, is_sqlite
from phaseten.store.news import News, fetch

P = ParamSpec("P")
T = TypeVar("T")

SILENCE = 20.0  # a database that hangs counts as away after this long

logger = logging.getLogger(__name__)


class Unavailable(PhaseTenError):
    """The database didn't answer, or can't write. A write may or may not have happened."""

    status = 503
    retry_after = 2

    def __init__(self) -> None:
        reason = words("The server can't save just now. Nothing is lost: try again in a moment.")
        super().__init__("unavailable", reason)


class Store:
    """One node's way to the database. `heard` gets the rooms that other nodes have changed."""

    def __init__(self, engine: Engine, heard: Callable[[list[str]], None]) -> None:
        self.node = secrets.token_hex(6)
        self.last_failure = 0.0
        self._write_failed = 0.0
        self._engine = engine
        self._readers = ThreadPoolExecutor(4, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._failing: set[str] = set()
        self._appends = Batcher(self._append)
        self._fetches = Batcher(self.news_of_all)
        self._hints = None
        if not is_sqlite(engine):
            from phaseten.store.hints import Hints

            self._hints = Hints(engine, self.node, heard)

    async def append(self, entry: log.Entry) -> bool:
        """True once the entry is on disk; False if its number or key is taken."""
        return await self._appends.ask(entry)

    def news(self, room: str, known: int) -> asyncio.Future[News | None]:
        """What has happened in a room after its entry `known`, or None if the room is gone."""
        return self._fetches.ask((room, known))

    async def news_of_all(self, asked: list[tuple[str, int]]) -> list[News | None]:
        return await self.read(fetch, self.node, asked)

    def hint(self, rooms: Collection[str]) -> None:
        if self._hints and rooms:
            self._hints.send(rooms)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection, *args, **named)

        return await self._run("read", self._readers, run)

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        queued = time.monotonic()

        def run() -> T:
            if self._write_failed > queued:  # don't make players wait out each failure in turn
                raise Unavailable
            try:
                with self._engine.begin() as connection:
                    return change(connection, *args, **named)
            except SQLAlchemyError:
                self._write_failed = time.monotonic()
                raise

        return await self._run("write", self._writer, run)

    async def close(self) -> None:
        await self._appends.finish()
        await self._fetches.finish()
        if self._hints:
            self._hints.close()
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    async def _append(self, batch: list[log.Entry]) -> list[bool]:
        stored = await self.write(log.append, batch)
        self.hint([entry.room for entry in batch])
        return stored

    async def _run(self, verb: str, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(SILENCE):
                result = await asyncio.get_running_loop().run_in_executor(threads, work)
        except (SQLAlchemyError, TimeoutError) as error:
            self.last_failure = time.time()
            if verb not in self._failing:
                self._failing.add(verb)
                logger.error("Can't %s the database: %s", verb, cause(error) or "no answer")
            raise Unavailable from None
        if verb in self._failing:
            self._failing.remove(verb)
            logger.warning("Can %s the database again", verb)
        return result
