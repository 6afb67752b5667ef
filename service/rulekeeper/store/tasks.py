"""The tasks that a store runs on behalf of many callers."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Generic, TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Background:
    """Tasks that end with their store."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        # Repeated, as Python 3.11's `wait_for`, which redis-py uses, can swallow a cancellation.
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=0.1)


class SharedRead(Generic[*Args, T]):
    """Makes one query for callers who ask the same thing at once, as woken watchers do.

    A query can be joined only until it starts, so no answer is older than its question.
    """

    def __init__(self, query: Callable[[*Args], Awaitable[T]]) -> None:
        self._query = query
        self._unstarted: dict[Hashable, asyncio.Task[T]] = {}

    async def __call__(self, *args: *Args) -> T:
        task = self._unstarted.get(args)
        if task is None:
            task = self._unstarted[args] = asyncio.create_task(self._run(*args))
            # Every caller may have left by the time it fails.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _run(self, *args: *Args) -> T:
        del self._unstarted[args]
        return await self._query(*args)
