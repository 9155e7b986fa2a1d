"""Worker processes for long thoughts, so that none holds up a table."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Literal, TypeVar

T = TypeVar("T")
Lane = Literal["bots", "hints", "reviews"]

# Each lane has workers of its own, and yields the processor to the server and the lanes before it.
NICENESS: dict[Lane, int] = {"bots": 2, "hints": 5, "reviews": 10}
WORKERS = max(2, min(os.cpu_count() or 1, 8))


class Thinkers:
    """No worker is started until it is needed."""

    def __init__(self) -> None:
        self._pools: dict[Lane, ProcessPoolExecutor] = {}

    async def think(self, lane: Lane, function: Callable[..., T], *args: Any) -> T:
        try:
            return await self._submit(lane, function, *args)
        except BrokenProcessPool:  # a worker was killed: once more, with new ones
            return await self._submit(lane, function, *args)

    def stop(self) -> None:
        for pool in self._pools.values():
            # A review may have half a minute to go, and nobody is left to read it.
            for worker in list((pool._processes or {}).values()):
                worker.kill()
            pool.shutdown(cancel_futures=True)

    async def _submit(self, lane: Lane, function: Callable[..., T], *args: Any) -> T:
        if lane not in self._pools:
            context = multiprocessing.get_context("spawn")
            self._pools[lane] = ProcessPoolExecutor(WORKERS, context, _begin, (NICENESS[lane],))
        pool = self._pools[lane]
        try:
            return await asyncio.wrap_future(pool.submit(function, *args))
        except BrokenProcessPool:
            if self._pools.get(lane) is pool:
                del self._pools[lane]
            raise


def _begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_die_with_server, daemon=True).start()


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
