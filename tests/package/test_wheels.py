"""`tools/build_wheels.py --check`, and what the committed wheels hold."""

import re
import runpy
import shutil
import subprocess
import sys
import zipfile

import pytest

from helpers import ROOT

sys.path.append(str(ROOT / "tools"))
TOOL = runpy.run_path(ROOT / "tools/build_wheels.py")
WHEELS = sorted(ROOT.glob("wheels/*.whl"))


def test_the_digest_follows_the_source_and_not_the_prose(tmp_path):
    for name in "pyproject.toml", "setup.py", "LICENSE":
        shutil.copy(ROOT / name, tmp_path)
    digests = [TOOL["source_digest"](tmp_path)]
    for name in "tables/README.md", "src/a.so", "src/a.pyx", "src/a.h", "tables/a.bin", "setup.py":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("new")
        digests.append(TOOL["source_digest"](tmp_path))
    assert digests[0] == digests[1] == digests[2]
    assert len(set(digests[2:])) == 5
    settings = tmp_path / "pyproject.toml"
    for old, new, matters in ("line-length = 120", "line-length = 99", False), ("numpy>=", "numpy>", True):
        settings.write_text(settings.read_text().replace(old, new))
        assert (TOOL["source_digest"](tmp_path) != digests[-1]) == matters


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_wheels_answer_to_the_commit_that_brought_them(tmp_path):
    def commit(**texts):
        for name, text in texts.items():
            (tmp_path / {"wheel": "wheels/w.whl", "source": "src/a.py"}[name]).write_text(text)
        for command in (
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=test", "commit", "--no-gpg-sign", "-m."],
        ):
            subprocess.run(["git", "-C", tmp_path, *command], check=True, capture_output=True)
        return TOOL["source_digest"](tmp_path)

    subprocess.run(["git", "init", tmp_path], check=True, capture_output=True)
    for folder in "wheels", "src", "tools":
        (tmp_path / folder).mkdir()
    for name in "pyproject.toml", "setup.py", "LICENSE", "tools/build_wheels.py":
        shutil.copy(ROOT / name, tmp_path / name)
    release, later = commit(wheel="1", source="1"), commit(source="2")
    assert TOOL["released_digest"](tmp_path) == release != later
    (tmp_path / "wheels/w.whl").write_text("2")
    assert TOOL["released_digest"](tmp_path) == later


def test_the_check_finds_stale_missing_and_damaged_wheels(tmp_path):
    for tag, digest in ("cp311", "old"), ("cp312", "new"):
        with zipfile.ZipFile(tmp_path / f"w-1-{tag}-{tag}-linux_x86_64.whl", "w") as archive:
            archive.writestr(f"w-1.dist-info/{TOOL['STAMP']}", digest)
    (tmp_path / "w-1-cp312-cp312-win_amd64.whl").write_text("no archive")
    assert TOOL["faults"](tmp_path, "new") == [
        *(f"there is no wheel for {kind}" for kind in ("cp313-x86_64", "cp314-x86_64", "cp313-amd64", "cp312-aarch64")),
        "there is no wheel for cp314-wasm32",
        "w-1-cp311-cp311-linux_x86_64.whl was built from other source",
        "w-1-cp312-cp312-win_amd64.whl is damaged (File is not a zip file)",
    ]


@pytest.mark.parametrize("wheel", WHEELS, ids=TOOL["kind_of"])
def test_a_wheel_is_stripped_and_names_no_folder_of_its_build(wheel):
    with zipfile.ZipFile(wheel) as archive:
        libraries = [archive.read(name) for name in archive.namelist() if name.endswith((".so", ".pyd"))]
    assert len(libraries) >= 10
    assert not any(re.search(rb"\.symtab|\.debug_info|/(?:home|root|tmp|opt|usr)/", library) for library in libraries)
