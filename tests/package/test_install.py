"""`tools/install.py`, in a clone whose wheels are tiny, beside an index that has a higher version."""

import os
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest

from helpers import ROOT

pytestmark = pytest.mark.slow


def write_wheel(folder, name, version, tag="py3-none-any", metadata=""):
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        top = f"{name}-{version}.dist-info"
        wheel.writestr(f"{top}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{metadata}")
        wheel.writestr(f"{top}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{top}/RECORD", "")


@pytest.fixture
def install(tmp_path):
    """Runs the tool, and returns its status, its errors and the packages that it installed."""
    pytest.importorskip("pip")
    (tmp_path / "tools").mkdir()
    shutil.copy(ROOT / "tools/install.py", tmp_path / "tools")
    write_wheel(tmp_path / "wheels", "wildhand", "2.0", tag="cp27-none-win32")
    write_wheel(tmp_path / "index", "wildhand", "99")
    write_wheel(tmp_path / "index", "needed", "1")
    settings = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": (tmp_path / "index").as_uri()}
    environment = os.environ | settings | {"PIP_TARGET": str(tmp_path / "site")}

    def run(*extras):
        command = [sys.executable, tmp_path / "tools/install.py", *extras]
        ended = subprocess.run(command, env=environment, capture_output=True, text=True)
        return ended.returncode, ended.stderr, sorted(path.stem for path in tmp_path.glob("site/*.dist-info"))

    return run


@pytest.mark.parametrize(("extras", "more"), [([], []), (["plot", "server"], ["needed-1"])])
def test_it_installs_our_wheel_and_takes_only_what_that_needs_from_the_index(install, tmp_path, extras, more):
    metadata = "Provides-Extra: plot\nProvides-Extra: server\nRequires-Dist: needed; extra == 'server'\n"
    write_wheel(tmp_path / "wheels", "wildhand", "2.0", metadata=metadata)
    assert install(*extras)[::2] == (0, [*more, "wildhand-2.0"])


def test_where_no_wheel_fits_it_installs_nothing(install):
    status, errors, installed = install()
    assert (status, installed) == (1, [])
    assert errors.endswith("With a C compiler, run: pip install .\n")


def test_an_unknown_extra_gets_the_list_of_them_all(install):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]
    status, errors, _ = install("sever")
    assert status == 1
    assert sorted(word.strip("[]") for word in errors.split()[3:]) == sorted(extras)
