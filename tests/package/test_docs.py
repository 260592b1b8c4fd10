"""The manual's shell examples and links. Its Python examples run as doctests."""

import doctest
import inspect
import os
import re
import shutil
import subprocess
import sys
from contextlib import nullcontext

import pytest

import wildhand
from helpers import ROOT
from helpers.serving import serving

PAGES = [path for pattern in ("*.md", "docs/*.md", "tables/*.md", "wheels/*.md") for path in sorted(ROOT.glob(pattern))]
TEXTS = {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in PAGES}
# curl hangs under a preloaded sanitizer.
FUNCTIONS = 'wildhand() { "$PYTHON" -m wildhand "$@"; }; curl() { env -u LD_PRELOAD curl "$@"; }; '


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("page", [page for page, text in TEXTS.items() if "```console" in text])
def test_shell_examples(page):
    blocks = "".join(re.findall(r"```console\n(.*?)```", TEXTS[page], re.DOTALL))
    examples = [example.split("\n", 1) for example in re.split(r"^\$ ", blocks, flags=re.MULTILINE)[1:]]
    assert examples
    if "curl" in blocks and not shutil.which("curl"):
        pytest.skip("needs curl")
    with serving() if "curl" in blocks else nullcontext() as server:
        for line, expected in examples:
            line = line.replace("localhost:8000", f"127.0.0.1:{server.port}") if server else line
            script = FUNCTIONS + line
            environment = {**os.environ, "PYTHON": sys.executable, "PYTHONIOENCODING": "utf-8", "no_proxy": "*"}
            output = subprocess.check_output(["sh", "-c", script], env=environment, encoding="utf-8", timeout=120)
            assert doctest.OutputChecker().check_output(expected.strip(), output.strip(), doctest.ELLIPSIS), output


@pytest.mark.parametrize("page", TEXTS)
def test_links_and_wheel_paths_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^#)]*)#?([^)]*)\)", TEXTS[page]):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
    assert all((ROOT / wheel).exists() for wheel in re.findall(r"wheels/\S+\.whl", TEXTS[page]))


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_client_for_node():
    (script,) = re.findall(r"```js\n(.*?)```", TEXTS["docs/server.md"], re.DOTALL)
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    with serving() as server:
        script = script.replace("localhost:8000", f"127.0.0.1:{server.port}")
        output = subprocess.check_output(["node", "--input-type=module", "-e", script], env=environment, text=True)
    assert output == script.rpartition("// ")[2]


def test_a_signature_in_the_manual_names_every_parameter():
    """A call with `*` among its arguments is a signature, and not an example."""
    shown = re.findall(r"\b(\w+)\(((?:[^()`]|\([^()`]*\))*\*,(?:[^()`]|\([^()`]*\))*)\)", "".join(TEXTS.values()))
    signatures = [(name, listed) for name, listed in shown if name in wildhand.__all__ and "..." not in listed]
    assert len(signatures) > 25
    for name, listed in signatures:
        written = re.findall(r"(?:^|,)\s*\**(\w+)", listed)
        assert sorted(written) == sorted(inspect.signature(getattr(wildhand, name)).parameters), name
