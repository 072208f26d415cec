import asyncio
import sqlite3

import pytest

from bridge.store.writer import Writer


@pytest.fixture
async def file():
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    connection.executescript("CREATE TABLE one (n UNIQUE); CREATE TABLE two (n, square)")
    writer = Writer(connection)
    yield writer, lambda table: connection.execute(f"SELECT * FROM {table} NOT INDEXED").fetchall()
    writer.close()


def inserts(*numbers):
    for n in numbers:
        yield "INSERT INTO one (n) VALUES (?)", (n,)
        yield "INSERT INTO two VALUES (?, ?)", (n, n * n)


async def test_statements_keep_their_order(file):
    writer, rows = file
    numbers = range(128, 0, -1)
    counting = ("INSERT INTO two SELECT -1, count(*) FROM one", ())
    await writer.write([*inserts(*numbers, 0), counting, *inserts(1000)])
    assert rows("one") == [(n,) for n in (*numbers, 0, 1000)]
    assert rows("two") == [*((n, n * n) for n in numbers), (0, 0), (-1, 129), (1000, 1000_000)]


async def test_a_write_that_fails_stores_nothing_and_spares_those_grouped_with_it(file):
    writer, rows = file
    grouped = [writer.write([*inserts(*numbers)]) for numbers in ((1,), (2,), (3, 1), (4,))]
    results = await asyncio.gather(*grouped, return_exceptions=True)
    assert [type(each) for each in results if each] == [sqlite3.IntegrityError]
    assert results[2]
    assert rows("two") == [(1, 1), (2, 4), (4, 16)]
