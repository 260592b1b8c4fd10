"""`wildhand serve` under load on loopback. /health does no poker, so it shows what the web framework costs."""

import asyncio
import gc
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np

from benchmarks.ranking import random_hands, text
from benchmarks.timing import duration, require
from wildhand import equity, evaluate, showdown
from wildhand.operations.odds import equity_document
from wildhand.support.plurals import counted

HEADER = "| Requests | A second | Median | p99 | Compared |\n|---|---:|---:|---:|---:|"
SECONDS = 4
CONNECTIONS = 16


class Question(NamedTuple):
    route: str
    body: object
    field: str
    answer: Any  # For a batch, it has that field of each request's answer.


class Measured(NamedTuple):
    work: str
    rate: float
    latencies: Any


async def keep_asking(port: int, questions: Iterator[Question], until: float) -> list[float]:
    """One kept-alive connection, with one request at a time. Returns the latencies."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    latencies = []
    while (start := time.perf_counter()) < until:
        route, body, field, answer = next(questions)
        data = json.dumps(body) if body else ""
        headers = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(data)}"
        writer.write(f"{'POST' if body else 'GET'} {route} HTTP/1.1\r\n{headers}\r\n\r\n{data}".encode())
        length = re.findall(rb"content-length: (\d+)", await reader.readuntil(b"\r\n\r\n"))[0]
        document = json.loads(await reader.readexactly(int(length)))
        latencies.append(time.perf_counter() - start)
        found = [each.get(field) for each in document["answers"]] if route == "/batch" else document.get(field)
        require(found == answer, f"a wrong answer from {route}")
    writer.close()
    return latencies


async def load(port: int, questions: list[Question], connections: int, beside: list[Question]) -> Any:
    until, endless = time.perf_counter() + SECONDS, cycle(questions)
    others = [keep_asking(port, cycle([question]), until) for question in beside]
    found = await asyncio.gather(*others, *(keep_asking(port, endless, until) for _ in range(connections)))
    return np.concatenate(found[len(others) :])


@contextmanager
def serving(*options: str) -> Iterator[int]:
    """Gives the port."""
    arguments = [sys.executable, "-m", "wildhand", "serve", "--port", "0", *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield int(server.stdout.readline().rpartition(":")[2])
        finally:
            server.terminate()


def measured(port: int, work: str, questions: list[Question], connections: int, beside: list[Question]) -> Measured:
    gc.freeze()  # Otherwise the client searches its own questions for garbage while it is timed.
    latencies = asyncio.run(load(port, questions, connections, beside))
    gc.unfreeze()
    size = len(questions[0].answer) if questions[0].route == "/batch" else 1
    return Measured(f"{work}; {counted(connections, 'connection')}", size * len(latencies) / SECONDS, latencies)


def row(found: Measured, base: Measured, name: str) -> str:
    times = " | ".join(map(duration, np.percentile(found.latencies, [50, 99])))
    return f"| {found.work} | {found.rate:,.0f} | {times} | {found.rate / base.rate:.2f} times {name} |"


def in_batches(questions: list[Question], size: int) -> list[Question]:
    def batch(part: list[Question]) -> Question:
        requests = [{"route": each.route, "body": each.body} for each in part]
        return Question("/batch", {"requests": requests}, part[0].field, [each.answer for each in part])

    return [batch(questions[start : start + size]) for start in range(0, len(questions), size)]


def table_rows() -> Iterator[str]:
    """A batch counts as the requests in it."""
    deals = [text(cards) for cards in random_hands(5000, 11, 52).tolist()]
    bodies = [{"holes": [cards[:4], cards[4:8], cards[8:12]], "board": cards[12:]} for cards in deals]
    tables = [Question("/rank-table", body, "winners", [*showdown(*body.values()).winners]) for body in bodies]
    with serving() as port:
        singly = measured(port, "`/rank-table` of three seats", tables, 1, [])
        yield row(singly, singly, "itself")
        yield row(measured(port, "those in batches of 1,000", in_batches(tables, 1000), 1, []), singly, "one by one")
        one = measured(port, "those in batches of 100", in_batches(tables, 100), CONNECTIONS, [])
        yield row(one, singly, "one by one")
    with serving("--workers", "2") as port:
        measured(port, "until both workers have started", tables, CONNECTIONS, [])
        yield row(
            measured(port, "those with `--workers 2`", in_batches(tables, 100), CONNECTIONS, []), one, "one worker"
        )


def rows() -> Iterator[str]:
    hands = [text(hand) for hand in random_hands(5000, 7, 52).tolist()]
    health = [Question("/health", None, "status", "ok")]
    ranking = [Question("/rank-hand", {"cards": hand}, "score", evaluate(hand)) for hand in hands]
    spots = [{"players": [hand[:4], hand[4:8]], "board": hand[8:]} for hand in hands]
    odds = [Question("/equity", spot, "players", equity_document(equity(**spot))["players"]) for spot in spots]
    sample = Question("/equity", {"players": ["AhKh", "random"], "seconds": SECONDS}, "exact", False)
    with serving() as port:
        base = measured(port, "`/health`", health, CONNECTIONS, [])
        yield row(base, base, "itself")
        for work in [
            ("`/rank-hand`", ranking, CONNECTIONS, []),
            ("`/rank-hand`, while 4 long samples run", ranking, CONNECTIONS, [sample] * 4),
            ("`/equity`, two hands on a flop", odds, 4, []),
        ]:
            yield row(measured(port, *work), base, "`/health`")
    yield from table_rows()
