"""Compiles for Pyodide and runs it. It fetches Pyodide from npm, and Emscripten from conda-forge, into build/."""

import ast
import os
import shlex
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from conda_forge import fetched

TOOLS = Path(__file__).resolve().parent
BUILD = TOOLS.parent / "build"
PYODIDE = "314.0.8"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
EMSCRIPTEN = "4.0.9"


def runtime() -> Path:
    """The folder of Pyodide's files."""
    prefix = BUILD / f"pyodide-{PYODIDE}"
    folder = prefix / "node_modules/pyodide"
    if not folder.exists():
        options = "--silent", "--no-save", "--ignore-scripts", "--prefix", prefix
        subprocess.run(["npm", "install", *options, f"pyodide@{PYODIDE}"], check=True)
    return folder


def run_python(arguments: Sequence[str | Path], installed: Path) -> str:
    """Runs a script in Pyodide under Node, with the packages of that folder, and returns what it prints."""
    environment = os.environ | {"PYODIDE_RUNTIME": str(runtime()), "PYTHONPATH": str(installed)}
    return subprocess.check_output(["node", TOOLS / "run_pyodide.mjs", *arguments], env=environment, text=True)


def install(requirements: Sequence[str | Path], folder: Path) -> None:
    """Puts packages for Pyodide into a folder, without those that they need."""
    target = "--platform", PLATFORM, "--python-version", PYTHON, "--target", folder
    options = "--quiet", "--disable-pip-version-check", "--no-deps", "--no-compile", "--only-binary", ":all:"
    subprocess.run([sys.executable, "-m", "pip", "install", *options, *target, *requirements], check=True)


def compiler_settings() -> dict[str, str]:
    """What makes this machine's setuptools compile for Pyodide."""
    prefix = fetched(BUILD / f"emscripten-{EMSCRIPTEN}", f"emscripten={EMSCRIPTEN}", f"python={PYTHON}")
    headers = prefix / f"include/python{PYTHON}"
    (headers / "pyconfig.h").unlink()  # It may be a hard link into micromamba's cache.
    (headers / "pyconfig.h").write_text(_configuration_header())
    # Without -E it would see the import paths of pip's isolated build, which are for another Python.
    compiler = shlex.join([str(prefix / "bin/python"), "-E", str((prefix / "bin/emcc").resolve())])
    return {
        "CC": compiler,
        "CFLAGS": shlex.join([f"-I{headers}", "-DNDEBUG", "-fwrapv", "-fvisibility=hidden"]),
        # Above -O1 the link would run wasm-opt, which conda-forge has only in a version too old for its Clang.
        "LDSHARED": f"{compiler} -O1 -sSIDE_MODULE=1",
        "SETUPTOOLS_EXT_SUFFIX": f".cpython-{PYTHON.replace('.', '')}-wasm32-emscripten.so",
        "WILDHAND_CFLAGS": "",
        "PATH": f"{os.environ['PATH']}{os.pathsep}{prefix / 'bin'}",
    }


def _configuration_header() -> str:
    """Pyodide on npm has no pyconfig.h, but its sysconfig module lists the values that the header had."""
    with zipfile.ZipFile(runtime() / "python_stdlib.zip") as library:
        source = library.read("_sysconfigdata__emscripten_wasm32-emscripten.py")
    (listed,) = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Dict))
    pairs = zip(listed.keys, listed.values, strict=True)
    numbers = {key.value: each.value for key, each in pairs if isinstance(getattr(each, "value", None), int)}
    prefixes = "HAVE_", "SIZEOF_", "ALIGNOF_", "DOUBLE_", "PY", "Py_", "WITH_", "_"
    return "".join(f"#define {key} {value}\n" for key, value in numbers.items() if value and key.startswith(prefixes))
