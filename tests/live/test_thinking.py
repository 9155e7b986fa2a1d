import asyncio
import os
import signal
import subprocess
import sys
import time

from phaseten.tables.live.thinking import WORKERS, Thinkers
from tests.support.counters import on_a_loop


@on_a_loop
async def test_long_reviews_hold_up_no_bot_and_no_stop():
    thinkers = Thinkers()
    reviews = [
        asyncio.create_task(thinkers.think("reviews", time.sleep, 1000)) for _ in range(WORKERS)
    ]
    try:
        assert await thinkers.think("bots", os.getpid) != os.getpid()
        assert not any(review.done() for review in reviews)
    finally:
        for review in reviews:
            review.cancel()
        thinkers.stop()


@on_a_loop
async def test_a_killed_worker_is_replaced():
    thinkers = Thinkers()
    try:
        worker = await thinkers.think("bots", os.getpid)
        os.kill(worker, signal.SIGKILL)
        assert await thinkers.think("bots", os.getpid) != worker
    finally:
        thinkers.stop()


def test_workers_die_with_a_killed_server():
    program = """
import asyncio, os, time
from phaseten.tables.live.thinking import Thinkers

async def main():
    thinkers = Thinkers()
    print(await thinkers.think("bots", os.getpid), flush=True)
    await thinkers.think("bots", time.sleep, 100)

asyncio.run(main())
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as server:
        assert int(server.stdout.readline()) != server.pid
        server.kill()
        # The worker shares the pipe, which therefore ends only when the worker has.
        assert server.communicate(timeout=60)[0] == b""
