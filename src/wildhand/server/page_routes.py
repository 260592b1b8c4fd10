"""The calculator's files."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from fastapi import FastAPI, HTTPException, Response

_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none';"
        " form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # Otherwise an upgrade could mix old modules with new.
}


def _page_files(folder: Traversable, prefix: str) -> Iterator[tuple[str, tuple[bytes, str]]]:
    """Each file's path, with its contents and media type. They are read once, so no request touches the disk."""
    for file in folder.iterdir():
        if file.is_dir():
            yield from _page_files(file, f"{prefix}{file.name}/")
        elif media_type := _MEDIA_TYPES.get(file.name.rpartition(".")[2]):
            yield prefix + file.name, (file.read_bytes(), media_type)


def add_page_routes(app: FastAPI) -> None:
    contents = dict(_page_files(files("wildhand.server") / "page", ""))

    @app.api_route("/page/{name:path}", methods=["GET", "HEAD"], include_in_schema=False)
    async def page_file(name: str) -> Response:
        if name not in contents:
            raise HTTPException(404, "Not Found")
        return Response(contents[name][0], 200, _HEADERS, contents[name][1])

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> Response:
        return await page_file("index.html")
