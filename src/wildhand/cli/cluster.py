"""Connects `odds --file` to a Dask cluster."""

import logging
import re
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager

import click

from wildhand.cli.output import missing_extra

_CONNECT_SECONDS = 10
_ADDRESS = re.compile(r"(?:(?:tcp|tls|wss?)://)?(?:[\w.-]+|\[[\w:.%]+\]):(?P<port>[0-9]{1,5})")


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
    except (OSError, ValueError) as error:
        raise click.ClickException(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            yield client.get_executor()
        except (CancelledError, KilledWorker) as error:
            raise click.ClickException(f"the cluster at {address} failed: {error!r}") from None
