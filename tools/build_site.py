"""Writes the calculator as a folder of static files, from the wheel for WebAssembly and npm's Pyodide.

index.html and offline.js stand at the top. All else is in a folder named after its own digest, so that no cache can
mix two releases.
"""

import base64
import gzip
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

import click

import webassembly

TOOLS = Path(__file__).resolve().parent
LIBRARIES = ("simplejson==4.3.0", "typing-extensions==4.15.0")  # The operations import no others.
UNUSED_TABLES = ("chances-", "probability-")  # They serve `hand_probability`, which the page does not show.
NOTICE = """\
This site has wildhand (MIT) and the libraries below. The folder licenses/ has the text of each one's licence that came
with it, and page/vendor/LICENSES.txt has those of Preact and htm.

- Pyodide {pyodide}, under the Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide.
- CPython {python}, inside Pyodide, under the Python Software Foundation License. Parts of its library are left out or
  compiled. Its source and its licence are at https://www.python.org.
- {libraries}.
"""


def committed_wheel() -> Path:
    for wheel in TOOLS.parent.glob(f"wheels/*-{webassembly.PLATFORM}.whl"):
        return wheel
    raise click.ClickException("wheels/ has no wheel for WebAssembly; name one with --wheel")


def release_files(wheel: Path, scratch: Path) -> dict[str, bytes]:
    """By their paths in the release's folder."""
    runtime, installed = webassembly.runtime(), scratch / "installed"
    webassembly.install([wheel, *LIBRARIES], installed)
    webassembly.run_python([TOOLS / "pack_for_site.py", installed, scratch], installed)

    unpacked = {
        "runtime/python.bin": runtime / "pyodide.asm.wasm",
        "runtime/script.bin": runtime / "pyodide.asm.mjs",
        "runtime/library.bin": scratch / "library.zip",
        "wildhand.bin": scratch / "wildhand.zip",
    }
    tables = sorted(installed.glob("wildhand/tables/*.bin"))
    unpacked |= {f"tables/{table.name}": table for table in tables if not table.name.startswith(UNUSED_TABLES)}
    packed = {name: gzip.compress(path.read_bytes(), mtime=0) for name, path in unpacked.items()}

    page = installed / "wildhand/server/page"
    files = {f"page/{path.relative_to(page)}": path.read_bytes() for path in page.rglob("*.*")}
    files["page/server.js"] = b'export * from "./site/asking.js";\n'
    constants = {
        "GAMES": json.loads((scratch / "games.json").read_bytes()),
        "PACKED_SIZES": {name: len(contents) for name, contents in packed.items()},
        "PYODIDE_LOCK": json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}},
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    files["page/site/release.js"] = "".join(lines).encode()
    files["runtime/pyodide.js"] = (runtime / "pyodide.mjs").read_bytes()  # Not every host knows what .mjs is.
    for path in installed.glob("*.dist-info/licenses/*"):
        files[f"licenses/{path.parent.parent.stem}.txt"] = path.read_bytes()
    versions = {"pyodide": webassembly.PYODIDE, "python": webassembly.PYTHON}
    files["NOTICE.txt"] = NOTICE.format(**versions, libraries=" and ".join(LIBRARIES).replace("==", " ")).encode()
    return files | packed


def digest(contents: bytes) -> str:
    """As `integrity` and a content security policy write it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(contents).digest()).decode()


def site_page(served_page: str, notice: str, release: str) -> str:
    """The server's page, with a notice of progress. It starts the worker before the other modules have arrived."""
    script = notice.partition("<script>")[2].partition("</script>")[0]
    policy = (
        f"default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval' '{digest(script.encode())}'; style-src 'self';"
        " img-src 'self'; connect-src 'self' blob:; base-uri 'none'; form-action 'none'"
    )
    head, title, rest = served_page.partition("<title>")
    rest = rest.replace(
        '<script type="module"', '<script type="module" src="page/server.js"></script><script type="module"'
    )
    rest = rest.replace('<p id="away" role="alert" hidden></p>', notice).replace('"page/', f'"{release}/page/')
    return f'{head}<meta http-equiv="Content-Security-Policy" content="{policy}">{title}{rest}'


def site_files(files: dict[str, bytes]) -> dict[str, bytes]:
    """Puts a release's files into their folder, and adds the two that stand above it."""
    listing = json.dumps({path: digest(contents) for path, contents in files.items()}, sort_keys=True)
    name = hashlib.sha256(listing.encode()).hexdigest()[:12]
    parts = {path: files[f"page/{path}"].decode() for path in ("index.html", "site/notice.html", "site/offline.js")}
    page = site_page(parts["index.html"], parts["site/notice.html"], name)
    kept = {f"{name}/{path}": contents for path, contents in files.items() if path.removeprefix("page/") not in parts}
    release = {"name": name, "page": page, "digests": {path: digest(kept[path]) for path in sorted(kept)}}
    offline = f"const RELEASE = {json.dumps(release)};\n\n{parts['site/offline.js']}"
    return kept | {"index.html": page.encode(), "offline.js": offline.encode()}


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """It takes the place of a site that is there, but of nothing else."""
    if folder.exists() and any(folder.iterdir()):
        earlier = {path.parent for path in folder.glob("*/wildhand.bin")}
        if not earlier:
            raise click.ClickException(f"{folder} has other files than a site's; name a new or an empty folder")
        for release in earlier:
            shutil.rmtree(release)
    for path, contents in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(contents)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--wheel", type=click.Path(exists=True, path_type=Path), help="In place of the one in wheels/.")
def main(folder: Path, wheel: Path | None) -> None:
    """Write the static site into FOLDER. It needs Node.js and npm, but no compiler."""
    with tempfile.TemporaryDirectory() as scratch:
        write_site(site_files(release_files(wheel or committed_wheel(), Path(scratch))), folder)
    click.echo(f"The site is in {folder}. To try it: python3 -m http.server --directory {folder}")


if __name__ == "__main__":
    main()
