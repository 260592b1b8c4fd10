"""What `help` shows: every public name has an example that runs, and every public member a docstring."""

import doctest
import inspect
from functools import cached_property

import pytest

import wildhand

NAMES = [name for name in wildhand.__all__ if not name.endswith("Error")]
CLASSES = [name for name in NAMES if inspect.isclass(getattr(wildhand, name))]
# Plain fields of a compiled class, which the class's own docstring describes.
FIELDS = {"Game.variant", "Game.deck", "Game.jokers", "Game.wild", "Game.wild_cards", "Game.own_wild"}


def public_object(name):
    if name == "jit.evaluator":
        pytest.importorskip("numba")
        from wildhand.jit import evaluator

        return evaluator
    return getattr(wildhand, name)


def member_docstrings(name):
    """Of the public methods and properties that a class defines itself. A function has none."""
    owner = public_object(name)
    return {
        f"{name}.{key}": (inspect.getdoc(member) if inspect.ismemberdescriptor(member) else member.__doc__) or ""
        for key, member in (vars(owner) if inspect.isclass(owner) else {}).items()
        if not key.startswith("_")
        and (inspect.isroutine(member) or inspect.isdatadescriptor(member) or isinstance(member, cached_property))
    }


@pytest.mark.parametrize("name", [*NAMES, "jit.evaluator"])
def test_a_public_name_has_an_example_that_runs(name):
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for title, text in {name: public_object(name).__doc__ or "", **member_docstrings(name)}.items():
        names = {public: getattr(wildhand, public) for public in wildhand.__all__}
        test = doctest.DocTestParser().get_doctest(text, names, title, None, 0)
        if title == name:
            assert any(not example.options.get(doctest.SKIP) for example in test.examples), f"{name} has no example"
        report = []
        assert not runner.run(test, out=report.append).failed, "".join(report)


@pytest.mark.parametrize("name", CLASSES)
def test_public_methods_and_properties_have_docstrings(name):
    assert {title for title, text in member_docstrings(name).items() if not text.strip()} <= FIELDS
