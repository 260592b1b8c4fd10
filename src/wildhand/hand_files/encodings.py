"""Guesses the encoding of text that has no byte-order mark."""

import codecs
import re

from charset_normalizer import from_bytes

EURO = b"\x80"  # in Windows-1252, and in Windows' GBK, though not in Python's
_LIKELY = ("gb18030", "cp950", "cp1251", "cp1252", "cp932", "cp949", "cp1250")  # the first of equals is taken
_WESTERN = ("cp1252", "cp1250")
_CLOSE = 0.05  # of the scores of two readings that charset-normalizer cannot tell apart
_ENOUGH_BYTES = 8  # beyond ASCII; of fewer, it may be sure and wrong

_CHINESE_CARD = re.compile(
    "[黑红紅方梅桃心块塊片花♠♥♦♣][1-9TJQKA]|[1-9TJQKA0][♠♥♦♣]|鬼|[CDHS][，、；\u3000]", re.IGNORECASE
)
_WORD = re.compile(rb"[\x40-\x7b\x7d-\xff]+")
# In a Western word, accents are few among plain letters.
_NOT_WESTERN = re.compile(rb"[\xa1-\xfe]{4}|^[\xa1-\xfe]{3}|^[\xc0-\xfe][\xa1-\xfe]$|^[\xb2-\xfe][\xc0-\xfe]$")


def _euro_in_gbk(error: UnicodeError) -> tuple[str, int]:
    if isinstance(error, UnicodeDecodeError) and error.encoding.startswith("gb") and error.object[error.start] == 0x80:
        return "€", error.start + 1
    raise error


codecs.register_error("wildhand.euro", _euro_in_gbk)


def new_decoder(encoding: str) -> codecs.IncrementalDecoder:
    return codecs.getincrementaldecoder(encoding)("wildhand.euro")


def _decoded(sample: bytes, encoding: str) -> str:
    """Empty if it cannot be. The sample may end within a character."""
    try:
        return new_decoder(encoding).decode(sample)
    except UnicodeDecodeError:
        return ""


def guess_encoding(sample: bytes) -> tuple[str, bool]:
    """The likeliest, and whether it is sure. Cards in Chinese notation are the best evidence."""
    cards = {name: len(_CHINESE_CARD.findall(_decoded(sample, name))) for name in ("utf-8", "gb18030", "cp950")}
    chinese = max(("gb18030", "cp950"), key=cards.__getitem__)
    if _decoded(sample, "utf-8"):  # 梅 in GB18030 is also ÷ in UTF-8
        return chinese if cards[chinese] >= 5 and not cards["utf-8"] else "utf-8", True
    lenient = sample.decode("utf-8", "replace")
    if cards[chinese] < 2 and 5 * lenient.count("\ufffd") < sum(not character.isascii() for character in lenient):
        return "utf-8", True  # with a damaged byte: the error should name that line, not garble all the others
    if cards[chinese] >= 2:
        return chinese, True

    # The cards and numbers around them would drown the words that matter.
    words = [
        word for word in dict.fromkeys(_WORD.findall(sample[: sample.rfind(b"\n") + 1] or sample)) if not word.isascii()
    ]
    western = not any(map(_NOT_WESTERN.search, words))
    text = b" ".join(word for word in words if EURO not in word)
    scant = sum(byte > 127 for byte in text) < _ENOUGH_BYTES
    found = from_bytes(text, cp_isolation=list(_LIKELY), threshold=0.5, preemptive_behaviour=False)
    scores = {name: match.chaos - match.coherence / 2 for match in found for name in match.could_be_from_charset}
    possible = [name for name in _LIKELY if _decoded(sample, name) and not (western and name == "cp1251")]
    best = min((scores[name] for name in possible if name in scores), default=0)
    close = [name for name in possible if scores.get(name, 1) <= best + _CLOSE]
    if western and "cp1252" in possible and (len(close) != 1 or close[0] in _WESTERN or scant):
        close.insert(0, "cp1252")
    readings = {_decoded(sample, name) for name in close}
    return next(iter(close + possible), "cp1252"), len(readings) == 1 and (western or not scant)
