"""Generates the tables in tables/, or checks them. The package must be built: `make setup` does that."""

from pathlib import Path

import click

from wildhand.cli.arguments import threads_option
from wildhand.cli.commands.tables import build_tables, check_tables
from wildhand.cli.main import run

TABLES = Path(__file__).resolve().parent.parent / "tables"


@click.command()
@click.option("--out", default=str(TABLES), metavar="DIR", help="Default: the checkout's tables/.")
@threads_option
@click.option("--check", is_flag=True, help="Write nothing; fail unless DIR holds exactly what would be written.")
def generate_tables(out: str, threads: int | None, check: bool) -> None:
    """Generate every table from nothing."""
    if check:
        check_tables(out, threads, complete=True)
    else:
        build_tables(out, threads)


if __name__ == "__main__":
    run(generate_tables)
