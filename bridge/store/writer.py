"""The one thread that writes to the database. Writes that queue during a commit share the next."""

import asyncio
import sqlite3
import threading
from collections.abc import Iterable
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple

Statement = tuple[str, tuple[object, ...]]


class _Job(NamedTuple):
    statements: Iterable[Statement]
    done: asyncio.Future[None]


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def write(self, statements: Iterable[Statement]) -> asyncio.Future[None]:
        """Queues the statements. The future is done once all are on disk, or fails with none."""
        job = _Job(statements, self._loop.create_future())
        self._jobs.put(job)
        return job.done

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._connection.close()

    def _run(self) -> None:
        while True:
            taken = [self._jobs.get()]
            while not self._jobs.empty():
                taken.append(self._jobs.get())
            jobs = [job for job in taken if job]
            error = self._commit(jobs)
            if error and len(jobs) > 1:
                # One table's oversized write must not fail its neighbours'.
                errors = [self._commit([job]) for job in jobs]
            else:
                errors = [error] * len(jobs)
            self._loop.call_soon_threadsafe(_settle, jobs, errors)
            if None in taken:
                return

    def _commit(self, jobs: list[_Job]) -> Exception | None:
        connection = self._connection
        try:
            connection.execute("BEGIN")
            for job in jobs:
                for sql, parameters in job.statements:
                    connection.execute(sql, parameters)
            connection.execute("COMMIT")
        except Exception as error:  # noqa: BLE001 - it is raised again in the task that waits
            with suppress(sqlite3.Error):
                connection.execute("ROLLBACK")
            return error
        return None


def _settle(jobs: list[_Job], errors: list[Exception | None]) -> None:
    for (_, done), error in zip(jobs, errors, strict=True):
        if done.cancelled():
            continue
        if error:
            done.set_exception(error)
        else:
            done.set_result(None)
