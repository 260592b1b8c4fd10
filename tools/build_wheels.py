"""Builds stripped manylinux x86-64 wheels into wheels/, one for each CPython from 3.11 that it finds.

Needs the `wheels` dependency group (`make wheels` installs it) and GCC, but no container.
"""

import hashlib
import io
import json
import os
import platform
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path

import click

ROOT = Path(__file__).resolve().parent.parent
WHEELS = ROOT / "wheels"
PLATFORM = "manylinux_2_17_x86_64"
REQUIRED = ("cp311", "cp312", "cp313", "cp314")
MOST_BYTES = 10_000_000
# With these and the same GCC, a rebuild gives the same bytes.
BUILD_TOOLS = ("Cython==3.3.2", "setuptools==84.2.1")
FILE_TIME = "315532800"  # 1980, the earliest that a zip file can hold
STAMP = "extra_metadata/source.sha256"  # in the wheel's .dist-info

_SOURCE_SUFFIXES = {".py", ".pyi", ".pyx", ".pxd", ".pxi", ".c", ".h", ".typed", ".bin"}
_SOURCE_SUFFIXES |= {".html", ".css", ".js", ".svg"}
_PRINT_TAG = """
import sys
if sys.version_info >= (3, 11) and sys.implementation.name == "cpython" and sys.maxsize > 2**32:
    print("cp%d%d" % sys.version_info[:2] + sys.abiflags)
"""


def source_digest(root: Path) -> str:
    """Of all that goes into a wheel but its prose and the settings of other tools."""
    found = [path for top in ("src", "tables") for path in (root / top).rglob("*") if path.suffix in _SOURCE_SUFFIXES]
    settings = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    digest = hashlib.sha256(json.dumps([settings["project"], settings["build-system"]], sort_keys=True).encode())
    for path in sorted([*found, root / "setup.py", root / "LICENSE"]):
        digest.update(path.relative_to(root).as_posix().encode() + b"\0" + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def abi_tag(wheel: Path) -> str:
    return wheel.name.split("-")[-2]


def faults(folder: Path, digest: str) -> list[str]:
    wheels = sorted(folder.glob("*.whl"))
    found = [f"there is no wheel for {tag}" for tag in REQUIRED if tag not in map(abi_tag, wheels)]
    for wheel in wheels:
        try:
            with zipfile.ZipFile(wheel) as archive:
                if damaged := archive.testzip():
                    raise zipfile.BadZipFile(damaged)
                stamps = [archive.read(name).decode() for name in archive.namelist() if name.endswith(STAMP)]
        except Exception as error:  # zipfile and zlib have many words for damage
            found.append(f"{wheel.name} is damaged ({error})")
            continue
        if stamps != [digest]:
            found.append(f"{wheel.name} was built from other source")
        if wheel.stat().st_size >= MOST_BYTES:
            found.append(f"{wheel.name} has {wheel.stat().st_size:,} bytes; the limit is {MOST_BYTES:,}")
    return found


def released_digest(root: Path) -> str:
    """Of the commit that last changed the wheels, by that commit's own tool; of the tree if they are newer."""

    def git(*arguments: str) -> bytes:
        return subprocess.check_output(["git", "-C", root, *arguments])

    if git("status", "--porcelain", "--", "wheels/*.whl"):
        return source_digest(root)
    commit = git("log", "-1", "--format=%H", "--", "wheels/*.whl").decode().strip()
    with tempfile.TemporaryDirectory() as release:
        zipfile.ZipFile(io.BytesIO(git("archive", "--format=zip", "-0", commit))).extractall(release)
        return str(runpy.run_path(f"{release}/tools/build_wheels.py")["source_digest"](Path(release)))


def interpreters(named: tuple[str, ...]) -> dict[str, str]:
    """By ABI tag: those named, or else this one and those on the PATH and in pyenv."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    folders = [*map(Path, os.get_exec_path()), *sorted(pyenv.glob("versions/*/bin"), reverse=True)]
    listed = [str(path) for folder in folders for path in sorted(folder.glob("python3.*"))]
    found: dict[str, str] = {}
    for python in named or [sys.executable, *(path for path in listed if re.search(r"python3\.\d+t?$", path))]:
        runs = shutil.which(python)
        if tag := runs and subprocess.run([python, "-c", _PRINT_TAG], capture_output=True, text=True).stdout.strip():
            found.setdefault(tag, python)
        elif named:
            raise click.ClickException(f"{python} is no 64-bit CPython of 3.11 or later")
    return dict(sorted(found.items()))


def run_module(*arguments: object) -> None:
    environment = {
        # No flags of the builder's, such as -march=native.
        **{name: value for name, value in os.environ.items() if not re.match("WILDHAND_|(C|CPP|LD)FLAGS", name)},
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",  # for patchelf
        "SOURCE_DATE_EPOCH": FILE_TIME,
        "PYTHONHASHSEED": "0",
        "CC": "gcc",
        "WILDHAND_CFLAGS": "-march=x86-64 -mtune=generic",
        "LDSHARED": "gcc -shared",  # the interpreter's own command may add a RUNPATH of the build machine
    }
    command = [sys.executable, "-m", *map(str, arguments)]
    result = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode:
        raise click.ClickException(f"{arguments[0]} failed:\n{result.stdout}")


def build_wheel(python: str, sdist: Path, digest: str, scratch: Path) -> Path:
    scratch.mkdir()
    (scratch / "pins").write_text("\n".join(BUILD_TOOLS))
    options = "--no-deps", "--no-cache-dir", "--build-constraint", scratch / "pins"
    run_module("pip", "--python", python, "wheel", *options, "-w", scratch / "built", sdist)
    run_module(
        "auditwheel", "repair", "--strip", "--plat", PLATFORM, "-w", scratch / "tagged", *scratch.glob("built/*")
    )
    run_module("wheel", "unpack", "-d", scratch / "unpacked", *scratch.glob("tagged/*"))
    (metadata,) = scratch.glob("unpacked/*/*.dist-info")
    (metadata / STAMP).parent.mkdir()
    (metadata / STAMP).write_text(digest)
    run_module("wheel", "pack", "-d", scratch, metadata.parent)
    (wheel,) = scratch.glob("*.whl")
    return wheel


def build_wheels(pythons: dict[str, str], digest: str) -> None:
    """From an sdist, so that nothing stale gets in. The old wheels stay until all the new ones are built."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise click.ClickException("this needs Linux on x86-64; elsewhere, use cibuildwheel")
    with tempfile.TemporaryDirectory() as name:
        scratch, built = Path(name), []
        run_module("build", "--sdist", "--outdir", scratch, ROOT)
        (sdist,) = scratch.glob("*.tar.gz")
        for tag, python in pythons.items():
            click.echo(f"Building for {tag}")
            built.append(build_wheel(python, sdist, digest, scratch / tag))
        for wheel in built:
            shutil.copy(wheel, WHEELS)
        for old in WHEELS.glob("*.whl"):
            if abi_tag(old) in pythons and old.name not in [wheel.name for wheel in built]:
                old.unlink()


@click.command()
@click.option("--check", is_flag=True, help="Build nothing; say whether the wheels match their release's source.")
@click.option("--python", "named", multiple=True, metavar="PATH", help="Build for this interpreter only. Repeatable.")
def main(check: bool, named: tuple[str, ...]) -> None:
    """Build a wheel for each CPython from 3.11 on the PATH or in pyenv."""
    digest = released_digest(ROOT) if check else source_digest(ROOT)
    if not check:
        build_wheels(interpreters(named), digest)
    found = faults(WHEELS, digest)
    if found:
        raise click.ClickException("; ".join(found))
    click.echo("The wheels match the source of their release.")


if __name__ == "__main__":
    main()
