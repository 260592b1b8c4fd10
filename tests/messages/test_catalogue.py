"""The catalogue of messages, against every place in the source that makes one."""

import ast
import pkgutil
import re
from importlib import import_module

import pytest

from helpers import ROOT, run_python
from wildhand.cli.reports.wording import CommandWording
from wildhand.messages import words as topics
from wildhand.messages.message import catalogue
from wildhand.operations.forms.wording import JsonWording, PageWording

PACKAGE = ROOT / "src/wildhand"
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8")
    for path in PACKAGE.rglob("*")
    if path.suffix in (".py", ".pyx", ".pxd", ".pxi")
}
TOPICS = {
    module.name: import_module(f"{topics.__name__}.{module.name}").WORDS
    for module in pkgutil.iter_modules(topics.__path__)
}
ENGLISH_ONLY = TOPICS["tables"].keys()
# The command speaks only English, and its own errors never reach a caller of the library.
ENGLISH_FRONT_END = "cli/"


def calls_of(name, text):
    """Each call as Python's parser reads it, once Cython's casts are gone."""
    for start in re.finditer(rf"(?<!class )\b(?:{name})\(", text):
        for end in re.finditer(r"\)", text[start.start() :]):
            try:
                yield ast.parse(re.sub(r"<\w+>", "", text[start.start() :][: end.end()]), mode="eval").body
                break
            except SyntaxError:
                continue


def made_messages():
    """The file, the kind and the names of the values of each `Message(...)`."""
    for path, text in SOURCES.items():
        for call in calls_of("Message", "" if path == "messages/message.py" else text):
            assert isinstance(call.args[0], ast.Constant), f"{path}: write the kind out, so that it can be found"
            yield path, call.args[0].value, {keyword.arg for keyword in call.keywords}


def test_the_catalogue_has_every_topic_and_no_kind_twice():
    assert sorted(catalogue()) == sorted(kind for words in TOPICS.values() for kind in words)


def test_every_kind_has_both_languages_with_the_same_placeholders():
    for kind, words in catalogue().items():
        assert (words.chinese is None) == (kind in ENGLISH_ONLY), kind
        assert words.placeholders("zh") == words.placeholders("en"), kind
        if words.chinese is not None and re.search("[a-z]", re.sub("{.*?}", "", words.english)):
            assert re.search("[一-鿿]", words.chinese), kind


def test_every_message_has_a_known_kind_and_exactly_its_values():
    made = list(made_messages())
    assert len(made) > 150
    for path, kind, names in made:
        assert kind in catalogue(), (path, kind)
        assert names == catalogue()[kind].placeholders(), (path, kind)


def test_every_kind_is_used():
    assert {kind for _, kind, _ in made_messages()} == catalogue().keys()


@pytest.mark.parametrize(
    "name",
    ["CardError", "RangeError", "RangeCardError", "NoDealError", "GameError", "Unreadable", "SheetError", "BadHand"],
)
def test_no_error_about_cards_ranges_games_bets_or_files_is_made_of_text(name):
    checked = {path: text for path, text in SOURCES.items() if not path.startswith(ENGLISH_FRONT_END)}
    calls = [(path, call) for path, text in checked.items() for call in calls_of(name, text)]
    assert calls
    for path, call in calls:
        if isinstance(call.args[0], ast.Constant | ast.JoinedStr | ast.BinOp):
            pytest.fail(f"{path}: {ast.unparse(call)}")


@pytest.mark.parametrize(
    ("wording", "languages"), [(CommandWording, ["en"]), (JsonWording, ["en", "zh"]), (PageWording, ["en", "zh"])]
)
def test_a_front_end_rewords_only_known_kinds_with_their_own_values(wording, languages):
    for kind, words in wording.own_words.items():
        assert (words.chinese is not None) == ("zh" in languages), kind
        assert words.placeholders("zh") == words.placeholders("en") <= catalogue()[kind].placeholders(), kind


def test_the_words_load_only_when_an_error_is_read():
    program = """
import sys, wildhand
try:
    wildhand.evaluate("As As")
except wildhand.CardError as error:
    print(error.field, "wildhand.messages.words" in sys.modules)
    print(str(error), "wildhand.messages.words" in sys.modules)
"""
    assert run_python("-c", program).stdout == "cards False\ncards: As is given twice True\n"
