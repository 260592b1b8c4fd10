"""Connects `odds --file` to a Dask cluster."""

import logging
import re
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

import click

from wildhand.cli.reports.output import missing_extra

_CONNECT_SECONDS = 10
_ADDRESS = re.compile(r"(?:(?:tcp|tls|wss?)://)?(?:[\w.-]+|\[[\w:.%]+\]):(?P<port>[0-9]{1,5})")

# As text, since a function of ours could not be unpickled where the package is missing.
_RELEASE = partial(eval, "__import__('wildhand') and __import__('importlib.metadata').metadata.version('wildhand')", {})


@contextmanager
def cluster_executor(address: str | None) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise missing_extra("--scheduler", "cluster", "distributed") from None
    if not (parts := _ADDRESS.fullmatch(address)) or int(parts["port"]) > 65535:
        raise click.UsageError(f"--scheduler takes an address such as tcp://HOST:8786, not {address!r}")
    for name in "distributed", "tornado", "concurrent.futures":  # they log a traceback for each cancelled chunk
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # Dask has no base class for them, and without TLS settings it is a TypeError
        advice = "; set distributed.comm.tls in Dask's configuration" if address.startswith(("tls", "wss")) else ""
        raise click.ClickException(f"cannot reach a Dask scheduler at {address}: {error}{advice}") from None
    with client:
        try:
            _check_cluster(client, address)
            yield client.get_executor()
        except (CancelledError, KilledWorker) as error:
            raise click.ClickException(f"the cluster at {address} failed: {error!r}") from None


def _check_cluster(client: Any, address: str) -> None:
    """The scheduler unpickles the work too. A worker that cannot do so dies."""
    found: dict[str, object] = {}
    try:
        found["the scheduler"] = client.run_on_scheduler(_RELEASE)
    except ImportError as error:
        found["the scheduler"] = error
    _check_releases(found, address)
    try:
        client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
    except TimeoutError:
        raise click.ClickException(
            f"the cluster at {address} has had no workers for {_CONNECT_SECONDS} seconds"
        ) from None
    releases = client.run(_RELEASE, on_error="return")
    _check_releases({f"the worker {worker}": release for worker, release in releases.items()}, address)


def _check_releases(found: dict[str, object], address: str) -> None:
    own = version("wildhand")
    for place, release in found.items():
        if release != own:
            has = f"has wildhand {release}" if isinstance(release, str) else "cannot import wildhand"
            raise click.ClickException(
                f"{place} {has}; install {own} on the scheduler at {address} and on every worker"
            )
