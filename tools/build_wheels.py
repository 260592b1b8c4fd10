"""Builds the stripped wheels of a release into wheels/: x86-64 Linux for each CPython that it finds, and `CROSS`.

Needs the `wheels` dependency group (`make wheels` installs it), GCC, and what cross_compile.py needs, but no container.
"""

import hashlib
import io
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import zipfile
from pathlib import Path

import click

import cross_compile
import webassembly

ROOT = Path(__file__).resolve().parent.parent
WHEELS = ROOT / "wheels"
NATIVE = "linux_x86_64"
CROSS = (
    ("win_amd64", "3.12"),
    ("win_amd64", "3.13"),
    ("linux_aarch64", "3.12"),
    (webassembly.PLATFORM, webassembly.PYTHON),
)
REQUIRED = (
    "cp311-x86_64",
    "cp312-x86_64",
    "cp313-x86_64",
    "cp314-x86_64",
    "cp312-amd64",
    "cp313-amd64",
    "cp312-aarch64",
    "cp314-wasm32",
)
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


def kind_of(wheel: Path) -> str:
    """Its Python and its processor, as in `REQUIRED`. Only Windows calls that amd64."""
    _, abi, platforms = wheel.stem.rsplit("-", 2)
    return f"{abi}-{re.sub('.*_(?=x86_64|a|wasm)', '', platforms)}"


def stamps_of(archive: zipfile.ZipFile) -> list[str]:
    return [archive.read(name).decode() for name in archive.namelist() if name.endswith(STAMP)]


def current_wheel(platform: str) -> Path | None:
    """The committed wheel for it, if that was built from the source as it is now."""
    for wheel in WHEELS.glob(f"*-{platform}.whl"):
        with zipfile.ZipFile(wheel) as archive:
            if stamps_of(archive) == [source_digest(ROOT)]:
                return wheel
    return None


def faults(folder: Path, digest: str) -> list[str]:
    wheels = sorted(folder.glob("*.whl"))
    found = [f"there is no wheel for {tag}" for tag in REQUIRED if tag not in map(kind_of, wheels)]
    for wheel in wheels:
        try:
            with zipfile.ZipFile(wheel) as archive:
                if damaged := archive.testzip():
                    raise zipfile.BadZipFile(damaged)
                stamps = stamps_of(archive)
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


def run_module(*arguments: object, **settings: str) -> None:
    environment = {
        # No flags of the builder's, such as -march=native.
        **{name: value for name, value in os.environ.items() if not re.match("WILDHAND_|(C|CPP|LD)FLAGS", name)},
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",  # for patchelf
        "SOURCE_DATE_EPOCH": FILE_TIME,
        "PYTHONHASHSEED": "0",
        "CC": "gcc",
        "WILDHAND_CFLAGS": "-march=x86-64 -mtune=generic",
        "LDSHARED": "gcc -shared",  # the interpreter's own command may add a RUNPATH of the build machine
        **settings,
    }
    command = [sys.executable, "-m", *map(str, arguments)]
    result = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode:
        raise click.ClickException(f"{arguments[0]} failed:\n{result.stdout}")


def build_wheel(platform: str, python: str, source: Path, digest: str, scratch: Path) -> Path:
    """`python` is an interpreter, or for another platform a version. The C that Cython wrote serves every wheel."""
    scratch.mkdir()
    for compiled in *source.glob("build/lib*"), *source.glob("build/temp*"):
        shutil.rmtree(compiled)
    (scratch / "pins").write_text("\n".join(BUILD_TOOLS))
    options = "--no-deps", "--no-cache-dir", "--build-constraint", scratch / "pins", "-w", scratch / "built", source
    if platform == NATIVE:
        run_module("pip", "--python", python, "wheel", *options)
    else:
        run_module("pip", "wheel", *options, **cross_compile.compiler_settings(platform, python))
        cross_compile.retag(*scratch.glob("built/*"), platform=platform, version=python)
    if platform.startswith("linux"):
        tag = platform.replace("linux", "manylinux_2_17")
        stripping = ["--strip"] if platform == NATIVE else []  # The others' linker has done it.
        plat = ["--plat", tag if platform == NATIVE else "auto"]
        run_module("auditwheel", "repair", *stripping, *plat, "-w", scratch / "tagged", *scratch.glob("built/*"))
    else:
        (scratch / "built").rename(scratch / "tagged")
    run_module("wheel", "unpack", "-d", scratch / "unpacked", *scratch.glob("tagged/*"))
    for import_library in scratch.glob("unpacked/**/*.lib"):  # The linker leaves one beside each extension for Windows.
        import_library.unlink()
    (metadata,) = scratch.glob("unpacked/*/*.dist-info")
    (metadata / STAMP).parent.mkdir()
    (metadata / STAMP).write_text(digest)
    run_module("wheel", "pack", "-d", scratch, metadata.parent)
    (wheel,) = scratch.glob("*.whl")
    return wheel


def build_wheels(targets: list[tuple[str, str]], digest: str) -> None:
    """From an sdist, so that nothing stale gets in. The old wheels stay until all the new ones are built."""
    if sysconfig.get_platform() != "linux-x86_64":
        raise click.ClickException("this needs Linux on x86-64; elsewhere, use cibuildwheel")
    with tempfile.TemporaryDirectory() as name:
        scratch, built = Path(name), []
        run_module("build", "--sdist", "--outdir", scratch, ROOT)
        shutil.unpack_archive(*scratch.glob("*.tar.gz"), scratch / "source")
        (source,) = scratch.glob("source/*")
        for number, (platform, python) in enumerate(targets):
            built.append(build_wheel(platform, python, source, digest, scratch / str(number)))
            click.echo(f"Built {built[-1].name}")
        for old in WHEELS.glob("*.whl"):
            if kind_of(old) in map(kind_of, built):
                old.unlink()
        for wheel in built:
            shutil.copy(wheel, WHEELS)


@click.command()
@click.option("--check", is_flag=True, help="Build nothing; say whether the wheels match their release's source.")
@click.option("--python", "named", multiple=True, metavar="PATH", help="Build for this interpreter only. Repeatable.")
def main(check: bool, named: tuple[str, ...]) -> None:
    """Build a wheel for each CPython from 3.11 on the PATH or in pyenv, and those for other systems."""
    digest = released_digest(ROOT) if check else source_digest(ROOT)
    if not check:
        native = [(NATIVE, python) for python in interpreters(named).values()]
        build_wheels([*native, *(() if named else CROSS)], digest)
    found = faults(WHEELS, digest)
    if found:
        raise click.ClickException("; ".join(found))
    click.echo("The wheels match the source of their release.")


if __name__ == "__main__":
    main()
