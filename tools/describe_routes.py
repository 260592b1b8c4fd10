"""Prints the server's OpenAPI description, from which `make lint` generates the types of the page's requests."""

import json

from wildhand.operations.forms.request import Defaults
from wildhand.server.app import create_app

if __name__ == "__main__":
    print(json.dumps(create_app(Defaults()).app.openapi()))
