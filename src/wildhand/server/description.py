"""The OpenAPI description of the routes, from the types of their operations. It takes no part in answering them."""

import inspect
from collections.abc import Callable
from dataclasses import MISSING
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, create_model
from pydantic.json_schema import models_json_schema

from wildhand.operations.forms.fields import About
from wildhand.operations.routing.exchange import ROUTES
from wildhand.operations.routing.route import Refusal, Route
from wildhand.rules.game import Game

_REFERENCE = "#/components/schemas/{model}"


def described(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The responses of a route that may refuse with those statuses."""
    return {status: {"model": Refusal} for status in statuses}


def route_description(path: str) -> dict[str, Any]:
    """The arguments with which FastAPI describes a POST. Its body is among the schemas of `with_requests`."""
    route = ROUTES[path]
    body = {"application/json": {"schema": {"$ref": _REFERENCE.format(model=route.request.__name__)}}}
    return {
        "name": path.lstrip("/").replace("-", "_"),
        "description": inspect.getdoc(route.operation),
        "response_model": route.answer,
        "responses": described(408, 413, 422, 503) if route.is_long else described(408, 413, 422),
        "openapi_extra": {"requestBody": {"required": True, "content": body}},
    }


def with_requests(describe: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    description = describe()
    models = [_request_model(route) for path, route in ROUTES.items() if "post" in description["paths"][path]]
    _, schemas = models_json_schema([(model, "validation") for model in models], ref_template=_REFERENCE)
    description["components"]["schemas"] |= schemas["$defs"]
    return description


def _request_model(route: Route) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for field in route.fields:
        default = ... if field.default is MISSING else None if isinstance(field.default, Game) else field.default
        fields |= dict.fromkeys(field.json_names, (Annotated[field.hint, About(field.about.text)], default))
    extra: dict[str, Any] = {"examples": [route.example]}
    return create_model(
        route.request.__name__, __config__=ConfigDict(extra="forbid", json_schema_extra=extra), **fields
    )
