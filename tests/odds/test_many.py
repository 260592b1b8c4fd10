"""`equity_many`: in one process, on the standard executors, and on a real Dask cluster on loopback."""

import itertools
import multiprocessing
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from helpers import random_rows, run_python
from wildhand import CardError, Game, GameError, Range, Variant, equity, equity_many, format_cards
from wildhand.cli import cluster
from wildhand.odds import many

pytestmark = pytest.mark.slow

SPOTS = [
    {"players": [format_cards(row[:2]), "random", Range("22+,A2+")], "board": row[2:]}
    for row in random_rows(1, 3000, 5, jokers=0).tolist()
]
OPTIONS = {"trials": 2000, "seed": 7}


@pytest.fixture(scope="module")
def alone():
    return list(equity_many(SPOTS, **OPTIONS))


@pytest.fixture(scope="module")
def client():
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster, set_as_default=False) as client:
        yield client


def test_each_result_is_that_of_equity(alone):
    assert len({result.seed for result in alone}) == len(SPOTS)
    for spot, result in list(zip(SPOTS, alone, strict=True))[::100]:
        assert equity(**spot, trials=2000, seed=result.seed) == result
    spots = [{"players": ["AsW", "KK"]}, {"players": ["AA", "KK"], "game": Game()}]
    expected = [equity(["AsW", "KK"], game=Game(jokers=2)), equity(["AA", "KK"])]
    assert list(equity_many(spots, game=Game(jokers=2))) == expected


def test_a_house_game_travels_to_a_worker(client):
    spots = [{"players": ["AsKsQs", "2c2d7h"], "board": "Js 9d 3c", "game": Game(Variant("Ours", 3, 5, plays=1))}]
    assert list(equity_many(spots, executor=client.get_executor())) == [equity(**spots[0])]


@pytest.mark.parametrize("kind", ["threads", "process_pool"])
def test_standard_executors(alone, kind):
    spawn = multiprocessing.get_context("spawn")
    with ThreadPoolExecutor(3) if kind == "threads" else ProcessPoolExecutor(2, spawn) as executor:
        assert list(equity_many(SPOTS, executor=executor, **OPTIONS)) == alone


def test_lists_that_change_later_and_iterators_are_read_when_given():
    def streets():
        board = []
        for card in "2c", "7d", "Qh", "Ah":
            board.append(card)
            yield {"players": iter(["AsKs", iter([41, 43])]), "board": board}

    expected = [equity(**spot, dead="Kd") for spot in streets()]
    with ThreadPoolExecutor(1) as pool:
        for executor in None, pool:
            assert list(equity_many(streets(), executor=executor, dead=iter(["Kd"]))) == expected


def test_abandoning_a_sweep_does_not_cancel_its_twin(client):
    first, second = (equity_many(SPOTS[:80], executor=client.get_executor(), trials=10**6, seed=0) for _ in range(2))
    assert next(first) == next(second)
    del first
    assert len(list(second)) == 79


def test_an_endless_sweep_is_read_only_so_far_ahead():
    taken = itertools.count()
    endless = ({"players": ["AhKh", "QsQc"]} for _ in taken)
    with ThreadPoolExecutor(2) as executor:
        assert len(list(itertools.islice(equity_many(endless, executor=executor), 5000))) == 5000
    assert next(taken) <= 5000 + many.CHUNKS_IN_FLIGHT * many.MOST_SPOTS_IN_A_CHUNK


@pytest.mark.parametrize(
    ("spot", "error", "message"),
    [
        ({"players": ["AsKs", "AsQs"]}, CardError, r"spots\[200\]: players\[1\]: As is given twice"),
        ({"players": ["AA", "KK"], "bord": ""}, GameError, r"spots\[200\]: 'bord' is no argument"),
        ({}, GameError, r"spots\[200\]: a spot needs players"),
        (["AA", "KK"], TypeError, r"spots\[200\]: a spot is a dict"),
    ],
    ids=range(4),
)
def test_a_bad_spot_gives_its_index_after_the_results_before_it(alone, client, spot, error, message):
    for executor in None, client.get_executor():
        results = equity_many([*SPOTS[:200], spot, *SPOTS[:50]], executor=executor, **OPTIONS)
        assert list(itertools.islice(results, 200)) == alone[:200]
        with pytest.raises(error, match=message):
            next(results)


@pytest.mark.parametrize("options", [{"seed": -1}, {"executor": "dask"}, {"trails": 5}])
def test_bad_options_are_refused_at_once(options):
    with pytest.raises(GameError, match=next(iter(options))):
        equity_many([], **options)


def test_the_command_on_a_cluster(client, command, tmp_path):
    path = tmp_path / "spots.csv"
    path.write_text("player1,player2\n" + "".join(f"{spot['players'][0]},random\n" for spot in SPOTS[:300]) + "As,AA\n")
    arguments = ["odds", "--file", path, "--trials", 2000, "--seed", 1, "--keep-going"]
    status, output, _ = expected = command(*arguments)
    assert (status, output.count("\n")) == (2, 302)
    assert command(*arguments, "--scheduler", client.scheduler.address) == expected
    assert "such as tcp://" in command(*arguments, "--scheduler", client.dashboard_link)[2]
    path.write_text("player1,player2\n" + "AA,KK\n" * 30 + "x,y\n" + "AA,random\n" * 300)
    stopped = run_python("-m", "wildhand", *arguments[:3], "--trials", 10**6, "--scheduler", client.scheduler.address)
    assert re.fullmatch("Error: line 32: .*\n", stopped.stderr)


def test_a_chunk_that_the_executor_fumbles_is_sent_again(alone):
    class Fumbling(ThreadPoolExecutor):
        calls = itertools.count()

        def submit(self, *call):
            return super().submit(*((int, "lost") if next(self.calls) == 3 else call))

    with Fumbling(2) as executor:
        assert list(equity_many(SPOTS[:50], executor=executor, **OPTIONS)) == alone[:50]


def test_a_cluster_agrees_also_when_a_worker_dies_midway(alone, client):
    workers = list(client.run(os.getpid).values())
    assert len({*workers, os.getpid()}) == 3
    results = equity_many(SPOTS, executor=client.get_executor(), **OPTIONS)
    first = list(itertools.islice(results, 100))
    os.kill(workers[0], getattr(signal, "SIGKILL", signal.SIGTERM))
    assert first + list(results) == alone


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("scheduler", "the scheduler cannot import wildhand"),
        ("worker", "the worker .* cannot import"),
        (None, "no workers"),
    ],
)
def test_a_cluster_that_cannot_do_the_work_is_one_line(where, message, command, tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 10 if where else 2)
    (tmp_path / "in").write_text("player1,player2\nAA,KK\n")

    def start(name, *arguments):
        hidden = "sys.modules['wildhand'] = None;" * (name == where)
        script = f"import sys; {hidden} from distributed.cli.dask_{name} import main; main()"
        process = subprocess.Popen([sys.executable, "-c", script, "--host", "127.0.0.1", "--no-dashboard", *arguments])
        processes.callback(process.wait)
        processes.callback(process.kill)
        return process

    with ExitStack() as processes:
        listing = ["--scheduler-file", str(tmp_path / "scheduler.json"), "--dashboard-address", "127.0.0.1:0"]
        started = [
            start("scheduler", "--port", "0", *listing),
            *[start("worker", "--no-nanny", *listing) for _ in range(where == "worker")],
        ]
        with distributed.Client(scheduler_file=listing[1], timeout=60) as client:
            if where == "worker":
                client.wait_for_workers(1, timeout=60)
            status, _, errors = command("odds", "--file", tmp_path / "in", "--scheduler", client.scheduler.address)
        assert status == 2
        assert re.fullmatch(f"Error: .*{message}.*\n", errors)
        assert all(process.poll() is None for process in started)


def test_tls_without_settings_is_one_line(command):
    pytest.importorskip("distributed")
    status, _, errors = command("odds", "--file", "-", "--scheduler", "tls://127.0.0.1:1")
    assert status == 2
    assert re.fullmatch("Error: .*distributed.comm.tls.*\n", errors)
