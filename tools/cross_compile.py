"""Builds a wheel for Windows, aarch64 Linux or Pyodide, on x86-64 Linux.

Needs the `wheels` dependency group and micromamba, which fetches the other system's CPython into build/pythons. Windows
is compiled by the Clang inside zig, aarch64 by Debian's gcc-aarch64-linux-gnu, and WebAssembly by Emscripten.
"""

import os
import shlex
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

import click

import webassembly
from conda_forge import fetched

PYTHONS = Path(__file__).resolve().parent.parent / "build/pythons"
CONDA_PLATFORMS = {"win_amd64": "win-64", "linux_aarch64": "linux-aarch64"}
LIBGCC = "libgcc-devel_win-64=15.2.0"


def target_python(platform: str, version: str) -> Path:
    """The folder of that system's CPython, which has its headers."""
    packages = f"python={version}", "pip"
    return fetched(PYTHONS / f"{platform}-{version}", "--platform", CONDA_PLATFORMS[platform], *packages)


def windows_runtime() -> Path:
    """MinGW's helpers for compiled code. zig has its own, but links all 60 KB of them into each extension."""
    (library,) = fetched(PYTHONS.with_name("libgcc"), "--no-deps", LIBGCC).rglob("libgcc.a")
    return library


def compiler_settings(platform: str, version: str) -> dict[str, str]:
    """What makes this machine's setuptools compile for the other. Its headers come before our own Python's."""
    if platform == webassembly.PLATFORM:
        return webassembly.compiler_settings()
    prefix, digits = target_python(platform, version), version.replace(".", "")
    if platform == "win_amd64":
        zig = str(files("ziglang") / "zig")  # not as a module, which pip's isolated build cannot import
        compiler, suffix = shlex.join([zig, "cc", "-target", "x86_64-windows-gnu"]), f".cp{digits}-win_amd64.pyd"
        flags = ["-DMS_WIN64", f"-I{prefix}/include", "-w"]
        linker_flags = ["-s", "-rtlib=none", str(windows_runtime()), f"{prefix}/libs/python{digits}.lib"]
    else:
        compiler, suffix = "aarch64-linux-gnu-gcc", f".cpython-{digits}-aarch64-linux-gnu.so"
        flags, linker_flags = [f"-I{prefix}/include/python{version}"], ["-s"]
    return {
        "CC": compiler,
        "CFLAGS": shlex.join([*flags, "-DNDEBUG", "-fwrapv"]),
        "LDSHARED": f"{compiler} -shared {shlex.join(linker_flags)}",
        "SETUPTOOLS_EXT_SUFFIX": suffix,
        "WILDHAND_CFLAGS": "",
    }


def retag(wheel: Path, platform: str, version: str) -> Path:
    """setuptools names a wheel after the Python that runs it."""
    tag = "cp" + version.replace(".", "")
    options = "--remove", "--python-tag", tag, "--abi-tag", tag, "--platform-tag", platform
    name = subprocess.check_output([sys.executable, "-m", "wheel", "tags", *options, wheel], text=True)
    return wheel.with_name(name.strip())


@click.command()
@click.argument("platform", type=click.Choice([*CONDA_PLATFORMS, webassembly.PLATFORM]))
@click.argument("version")
@click.argument("source", type=click.Path(exists=True, resolve_path=True))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(platform: str, version: str, source: str, folder: Path) -> None:
    """Build the wheel of SOURCE for CPython VERSION, such as 3.12, into FOLDER."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", scratch, source]
        subprocess.run(command, env=os.environ | compiler_settings(platform, version), check=True)
        wheel = retag(*Path(scratch).glob("*.whl"), platform=platform, version=version)
        click.echo(wheel.replace(folder / wheel.name))


if __name__ == "__main__":
    main()
