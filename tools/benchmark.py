"""Measures wildhand against its peers, and prints Markdown tables. docs/benchmarks.md gives the method.

Needs the `benchmark` dependency group: `make benchmark` installs it.
"""

import platform
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

import click

import wildhand
from benchmarks import (
    advice,
    chart,
    draw,
    estimates,
    files,
    games,
    histories,
    house_games,
    interpolation,
    manual,
    multiway,
    odds,
    options,
    other_builds,
    pots,
    ranges,
    ranking,
    resources,
    server,
    small_calls,
    static_site,
    study,
    timing,
    variants,
)
from wildhand.support.cores import usable_cores

SECTIONS = {
    "ranking": ranking,
    "small-calls": small_calls,
    "odds": odds,
    "ranges": ranges,
    "multiway": multiway,
    "options": options,
    "estimates": estimates,
    "games": games,
    "variants": variants,
    "house-games": house_games,
    "draws-and-pots": draw,
    "advice": advice,
    "pots": pots,
    "study": study,
    "files": files,
    "histories": histories,
    "server": server,
    "resources": resources,
    "other-builds": other_builds,
    "site": static_site,
    "interpolation": interpolation,
}
DOCS = Path(__file__).resolve().parent.parent / "docs"


def processor() -> str:
    details = Path("/proc/cpuinfo")
    lines = details.read_text().splitlines() if details.exists() else []
    return next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine())


def machine() -> str:
    peers = ", ".join(f"{peer} {version(peer)}" for peer in manual.PEERS)
    return f"{processor()}, {usable_cores()} cores, {wildhand.backend()}; Python {platform.python_version()};\n{peers}."


def table_lines(section: str) -> Iterator[str]:
    yield from getattr(SECTIONS[section], "HEADER", timing.HEADER).splitlines()
    yield from map(str, SECTIONS[section].rows())


def write_results(output: dict[str, list[str]]) -> None:
    page = DOCS / "benchmarks.md"
    method, heading, _ = page.read_text(encoding="utf-8").partition("## Results\n\n")
    page.write_text(f"{method}{heading}{machine()}\n\n" + "\n".join(manual.tables(output)), encoding="utf-8")
    chart.draw_chart([manual.cells_of(line) for lines in output.values() for line in lines], DOCS / "speed.svg")


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--write", is_flag=True, help="Also rewrite the results in docs/benchmarks.md, and the chart.")
def benchmark(sections: tuple[str, ...], write: bool) -> None:
    """Run the named SECTIONS, or all of them."""
    if write and sections:
        raise click.UsageError("--write needs a run of all sections")
    print(machine())
    output: dict[str, list[str]] = {}
    for section in sections or SECTIONS:
        print(f"\n### {section}\n")
        for line in table_lines(section):
            print(line, flush=True)
            output.setdefault(section, []).append(line)
    if write:
        write_results(output)


if __name__ == "__main__":
    benchmark()
