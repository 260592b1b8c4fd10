"""Options that are made from the fields of a request, so that the command has every field that its route has."""

from collections.abc import Callable
from dataclasses import MISSING
from functools import wraps
from typing import Any

import click
from click.core import ParameterSource

from wildhand import GameError
from wildhand.cli.arguments import Callback
from wildhand.operations.amounts import typed_amount, typed_amounts
from wildhand.operations.forms.request import Request
from wildhand.operations.forms.shapes import Declared, Shape, declared_fields
from wildhand.rules.draws import typed_ranks


def request_options(request: type[Request], *, without: str = "") -> Callable[[Callback], Callback]:
    """Passes on the options that were given as one dict, `fields`, by their names in the request.

    `without` names the fields that the command fills in itself, as it does `game` and `language`.
    """
    wanted = [field for field in declared_fields(request) if field.name not in ("game", "language", *without.split())]

    def decorate(callback: Callback) -> Callback:
        @wraps(callback)
        def with_fields(**options: Any) -> None:
            source = click.get_current_context().get_parameter_source
            values = {field.name: options.pop(field.name) for field in wanted}
            given = {name: value for name, value in values.items() if source(name) is not ParameterSource.DEFAULT}
            callback(fields=given, **options)

        command: Callback = with_fields
        for field in reversed(wanted):
            name, is_required = "--" + field.name.replace("_", "-"), field.default is MISSING
            command = click.option(name, help=field.about.text, required=is_required, **_settings(field))(command)
        return command

    return decorate


def _settings(field: Declared) -> dict[str, Any]:
    shape = Shape(field.hint)
    if field.about.choices:
        return {"type": click.Choice(list(field.about.choices)), "default": field.default, "show_default": True}
    if shape.is_cards:  # Given twice, it takes the cards of both.
        return {"multiple": True, "metavar": "CARDS", "callback": lambda context, option, parts: " ".join(parts)}
    if shape.is_ranks:
        return {"metavar": "RANK[,RANK...]", "callback": _read_by(typed_ranks)}
    if shape.is_amount:
        return {"metavar": "N", "callback": _read_by(typed_amount)}
    if shape.items and shape.items.is_amount:
        return {"metavar": "N,N,...", "callback": _read_by(typed_amounts)}
    if bool in shape.types:
        return {"is_flag": True}
    return {"metavar": "N", "type": next(kind for kind in (float, int) if kind in shape.types)}


def _read_by(read: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, str | None], object]:
    def callback(context: click.Context, option: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else read(text)
        except GameError as error:
            raise click.BadParameter(str(error)) from None

    return callback
