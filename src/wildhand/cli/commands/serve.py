"""`wildhand serve`."""

import click
from click.core import ParameterSource

from wildhand import Game, load
from wildhand.cli.arguments import game_options
from wildhand.cli.reports.output import missing_extra
from wildhand.operations.forms.request import Defaults
from wildhand.rules.game import changed_game
from wildhand.support.options import positive_number


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--max-seconds", type=float, default=5, show_default=True, help="The most work for one request.")
@click.option("--workers", type=click.IntRange(1, 256), default=1, show_default=True, help="How many processes answer.")
@game_options(jokers=2)
def serve_command(host: str, port: int, max_seconds: float, workers: int, game: Game) -> None:
    """Serve the calculator and the HTTP API. The API is documented at /docs.

    The game options are the defaults for a request's game. Without --jokers or --wild, /equity has no jokers.
    """
    try:
        from wildhand.server.running import listen, serve
    except ImportError:
        raise missing_extra("serve", "server", "fastapi fastapi-offline uvicorn") from None
    jokers_given = click.get_current_context().get_parameter_source("jokers") != ParameterSource.DEFAULT
    equity_game = (
        game
        if jokers_given or (game.wild != "unique" and not (game.wild_cards or game.own_wild))
        else changed_game(game, jokers=0)
    )
    defaults = Defaults(game, equity_game, positive_number("--max-seconds", max_seconds))
    load()  # a bad table should stop the start, not a request
    try:
        listeners = listen(host, port, workers)
    except (OSError, TypeError) as error:
        raise click.ClickException(f"cannot listen on {host} port {port}: {error}") from None
    click.echo(f"Serving on http://{f'[{host}]' if ':' in host else host}:{listeners[0].getsockname()[1]}")
    serve(defaults, listeners)
