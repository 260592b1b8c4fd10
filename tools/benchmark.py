"""Measures wildhand against its peers, and prints Markdown tables. docs/benchmarks.md gives the method.

Needs the `benchmark` dependency group: `make benchmark` installs it.
"""

import platform
from importlib.metadata import version
from pathlib import Path

import click

import wildhand
from benchmarks import files, games, interpolation, odds, ranking, resources, server, timing
from wildhand.workers import usable_cores

SECTIONS = {
    "ranking": ranking,
    "odds": odds,
    "games": games,
    "files": files,
    "server": server,
    "resources": resources,
    "interpolation": interpolation,
}
PEERS = ("pkrbot", "holdem-hand-evaluator", "pokerfast", "xiapl", "poker-equity", "phevaluator")


def processor() -> str:
    details = Path("/proc/cpuinfo")
    lines = details.read_text().splitlines() if details.exists() else []
    return next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine())


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
def benchmark(sections: tuple[str, ...]) -> None:
    """Run the named SECTIONS, or all of them."""
    print(f"{processor()}, {usable_cores()} cores, {wildhand.backend()}; Python {platform.python_version()};")
    print(", ".join(f"{peer} {version(peer)}" for peer in PEERS) + ".")
    for name in sections or SECTIONS:
        print(f"\n### {name.title()}\n\n{getattr(SECTIONS[name], 'HEADER', timing.HEADER)}")
        for row in SECTIONS[name].rows():
            print(row, flush=True)


if __name__ == "__main__":
    benchmark()
