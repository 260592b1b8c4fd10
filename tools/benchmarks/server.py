"""`wildhand serve` under load on loopback. /health does no poker, so it shows what the web framework costs."""

import asyncio
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np

from benchmarks.ranking import random_hands, text
from benchmarks.timing import duration, require
from wildhand import equity, evaluate
from wildhand.operations.odds import equity_document

HEADER = "| Requests | A second | Median | p99 | Against `/health` |\n|---|---:|---:|---:|---:|"
SECONDS = 4
CONNECTIONS = 16


class Question(NamedTuple):
    route: str
    body: object
    field: str
    answer: object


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
        require(document.get(field) == answer, f"{route}: {document}")
    writer.close()
    return latencies


async def load(port: int, questions: list[Question], connections: int, beside: list[Question]) -> Any:
    until, endless = time.perf_counter() + SECONDS, cycle(questions)
    others = [keep_asking(port, cycle([question]), until) for question in beside]
    found = await asyncio.gather(*others, *(keep_asking(port, endless, until) for _ in range(connections)))
    return np.concatenate(found[len(others) :])


def rows() -> Iterator[str]:
    hands = [text(hand) for hand in random_hands(5000, 7, 52).tolist()]
    health = [Question("/health", None, "status", "ok")]
    ranking = [Question("/rank-hand", {"cards": hand}, "score", evaluate(hand)) for hand in hands]
    spots = [{"players": [hand[:4], hand[4:8]], "board": hand[8:]} for hand in hands]
    odds = [Question("/equity", spot, "players", equity_document(equity(**spot))["players"]) for spot in spots]
    sample = Question("/equity", {"players": ["AhKh", "random"], "seconds": SECONDS}, "exact", False)
    arguments = [sys.executable, "-m", "wildhand", "serve", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            port, base = int(server.stdout.readline().rpartition(":")[2]), 0
            for work, questions, connections, beside in [
                ("`/health`", health, CONNECTIONS, []),
                ("`/rank-hand`", ranking, CONNECTIONS, []),
                ("`/rank-hand`, while 4 long samples run", ranking, CONNECTIONS, [sample] * 4),
                ("`/equity`, two hands on a flop", odds, 4, []),
            ]:
                latencies = asyncio.run(load(port, questions, connections, beside))
                base = base or len(latencies)
                times = " | ".join(map(duration, np.percentile(latencies, [50, 99])))
                rate = f"{len(latencies) / SECONDS:,.0f}"
                yield f"| {work}; {connections} connections | {rate} | {times} | {len(latencies) / base:.2f} |"
        finally:
            server.kill()
