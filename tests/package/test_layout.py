"""What the package promises about its own shape."""

import functools
import graphlib
import inspect
import re
import shutil

import pytest

import wildhand
from helpers import ROOT, run_python

LAYERS = """late_imports messages errors support old_paths tables cards rules lookup pots ranking arranging ranges odds
draw study histories include c_api jit dealing generate operations hand_files server cli"""


PACKAGE = ROOT / "src/wildhand"
SOURCES = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".pyx", ".pxd", ".pxi", ".c", ".h")]


def files_of(module, suffixes):
    path = PACKAGE.parent / module.replace(".", "/")
    return [file for file in (*map(path.with_suffix, suffixes), path / "__init__.py") if file.exists()][:1]


@functools.cache
def files_used_by(path):
    """Wherever the statement stands, so that an import inside a function hides no cycle."""
    text = re.sub(">>> .*", "", path.read_text(encoding="utf-8"))  # An example imports nothing.
    used = [path.parent / name for name in re.findall(r'^include "(.+)"', text, re.MULTILINE)]
    used += [PACKAGE.parent / name for name in re.findall(r'(?:#include|extern from) "(wildhand/.+?)"', text)]
    for module, verb, names in re.findall(r"from (wildhand[\w.]*) (c?import) (\([^)]*|.*)", text):
        suffixes = (".pxd",) if verb == "cimport" else (".py", ".pyx")
        for name in re.findall(r"\w+", names.partition("#")[0]):
            used += files_of(f"{module}.{name}", suffixes) or files_of(module, suffixes)
    for module in re.findall(r"^\s*import (wildhand[\w.]*)", text, re.MULTILINE):
        used += files_of(module, (".py", ".pyx"))
    return set(used)


def test_no_file_is_in_a_cycle_of_imports():
    uses = {path: set(files_used_by(path)) for path in SOURCES}
    assert PACKAGE / "ranges/parser.py" in uses[PACKAGE / "ranges/sources.py"]
    for path in SOURCES:  # to cimport from an extension is to import it
        uses[path] |= {used.with_suffix(".pyx") for used in uses[path] if used.suffix == ".pxd"} & set(SOURCES)
        if path.suffix == ".pxi":
            uses[path] -= {extension for extension in SOURCES if path in files_used_by(extension)}
    graphlib.TopologicalSorter(uses).prepare()


def test_imports_run_one_way():
    order = LAYERS.split()

    def layer_of(path):
        name = path.relative_to(PACKAGE).parts[0].partition(".")[0]
        if path == PACKAGE / "support/late_imports.py":  # The words of errors load under its lock.
            name = path.stem
        return order.index({"__init__": "dealing", "__main__": "cli"}.get(name, name))

    assert len(SOURCES) > 100
    for path in SOURCES:
        assert all(layer_of(used) <= layer_of(path) for used in files_used_by(path)), path


def code_of(path):
    """Without its comments, and the text of its strings."""
    return re.sub(r'""".*?"""|(?<!f)"[^"\n]*"|#[^\n]*', "", path.read_text(encoding="utf-8"), flags=re.DOTALL)


def names_in(text):
    return set(re.findall(r"(?<![\w.])[A-Za-z_]\w*", text))


def global_names(path):
    """Those that a Cython file imports or defines."""
    code = code_of(path)
    imported = re.findall(r"^(?:from \S+ )?c?import (\([^)]*|.*)", code, re.MULTILINE)
    defined = re.findall(r"^(?:(?:cp?|ctype)?def [^=(\n]*?)?(\w+)(?:\[[^=(\n]*\])? ?(?:[(:=]|$)", code, re.MULTILINE)
    enums = re.findall(r"^cdef enum.*:\n((?:(?:    .*)?\n)+)", code, re.MULTILINE)
    members = re.findall(r"^    (\w+)", "".join(enums), re.MULTILINE)
    return names_in(" ".join(imported + defined + members)) - {"enum", "from"}


@pytest.mark.parametrize("extension", [path for path in SOURCES if path.suffix == ".pyx"], ids=lambda path: path.name)
def test_an_included_file_declares_what_it_uses(extension):
    """It imports each name itself, or says in a comment which other file of its extension defines it."""
    parts = [path for path in files_used_by(extension) if path.suffix == ".pxi"]
    files = {path.name: path for path in (extension, extension.with_suffix(".pxd"), *parts) if path.exists()}
    for part in parts:
        declared = global_names(part)
        for name, listed in re.findall(r"^# From (\S+): (.*)", part.read_text(encoding="utf-8"), re.MULTILINE):
            assert names_in(listed) <= global_names(files[name]) & names_in(code_of(part)), part
            declared |= names_in(listed)
        code = code_of(part)
        local = set(re.findall(r"[\w*] (\w+)(?=[,)\n]| =)|, (\w+) = ", code))
        used = names_in(code) - {name for names in local for name in names if name.islower()}
        assert used & set().union(*map(global_names, files.values())) <= declared, part


def test_no_folder_is_a_heap():
    """An extension's stub and header count with it."""
    for folder in {path.parent for path in (*SOURCES, *(ROOT / "tests").rglob("*.py"))}:
        assert len({path.stem for path in folder.iterdir() if path in SOURCES or path.suffix == ".py"}) <= 16, folder


def test_every_public_call_has_a_signature():
    calls = {name: getattr(wildhand, name) for name in wildhand.__all__ if not name.endswith("Error")}
    signatures = {name: inspect.signature(call) for name, call in calls.items()}
    assert list(signatures["categories"].parameters) == ["hole", "board", "game"]
    defaults = {name: parameter.default for name, parameter in signatures["Game"].parameters.items()}
    assert (len(defaults), wildhand.Game(**defaults)) == (6, wildhand.Game())


def test_the_api_page_lists_exactly_the_public_names():
    cells = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.MULTILINE)
    listed = re.findall(r"`(\w+)", " ".join(cells))
    assert sorted(set(listed) - {"TypeError"}) == sorted(wildhand.__all__)


def test_a_first_strength_loads_little(tmp_path):
    """Without `site`, which an editable install makes import much."""
    unneeded = shutil.ignore_patterns("server", "*.c")
    # Wine lacks copy2.
    shutil.copytree(wildhand.__path__[0], tmp_path / "wildhand", ignore=unneeded, copy_function=shutil.copy)
    script = (
        f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import wildhand; wildhand.evaluate; print(*sys.modules)"
    )
    loaded = set(run_python("-S", "-c", script).stdout.split())
    assert "wildhand.ranking.strength" in loaded
    assert not loaded & {"typing", "re", "enum", "collections", "functools", "threading", "numbers", "importlib"}
