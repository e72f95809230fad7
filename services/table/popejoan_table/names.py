"""What people may call themselves, and what they may say."""

import unicodedata
from collections.abc import Iterable

import regex
from confusable_homoglyphs.confusables import is_confusable

from popejoan.rules import Refusal

MAX_NAME = 24
MAX_CHAT = 280
# The longest emoji and conjuncts run to about a dozen code points. More is a tower of accents.
_MAX_CODE_POINTS_IN_A_CHARACTER = 16

_CHARACTER = regex.compile(r"\X")
_SPACES = regex.compile(r"\p{Zs}+")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")
_UNSEEN = r"\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}"
# Emoji and several scripts cannot be written without these, invisible though they are.
_JOINERS = r"\p{Join_Control}\p{Variation_Selector}\p{Emoji_Component}\N{MONGOLIAN VOWEL SEPARATOR}"
_FORBIDDEN = regex.compile(rf"(?V1)[[\p{{Cc}}\p{{Cf}}\p{{Zl}}\p{{Zp}}{_UNSEEN}]--[{_JOINERS}]]")
_NOT_TOLD_APART = regex.compile(rf"[\s{_UNSEEN}]")
_NOT_LETTERS = regex.compile(r"\P{L}")


def clean_name(typed: str, taken: Iterable[str]) -> str:
    """The name as it will be shown, unless it could mislead or be mistaken for one of `taken`."""
    name = _clean(typed, MAX_NAME, "bad_name", "A name")
    look = _look(name)
    if _NOT_LETTERS.sub("", look.replace("0", "o")).startswith("computer"):
        raise Refusal("bad_name", "That name would pass for a computer's. Choose another.")
    if any(look == _look(other) for other in taken):
        raise Refusal("bad_name", "Someone at this table has that name. Choose another.")
    return name


def clean_chat(typed: str) -> str:
    # Text that is pasted in brings line breaks and direction marks, and loses nothing without.
    return _clean(_FORBIDDEN.sub("", " ".join(typed.split())), MAX_CHAT, "bad_text", "A message")


def _clean(typed: str, limit: int, code: str, what: str) -> str:
    text = _SPACES.sub(" ", unicodedata.normalize("NFC", typed.strip()))
    characters = _CHARACTER.findall(text)
    if _FORBIDDEN.search(text):
        raise Refusal(code, f"{what} cannot hold control or invisible characters.")
    if not _VISIBLE.search(text):
        raise Refusal(code, f"{what} cannot be blank.")
    if len(characters) > limit:
        raise Refusal(code, f"{what} may be up to {limit} characters long.")
    if max(map(len, characters)) > _MAX_CODE_POINTS_IN_A_CHARACTER:
        raise Refusal(code, f"{what} cannot pile so many marks on one character.")
    return text


def _look(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or look-alike letters."""
    letters = _NOT_TOLD_APART.sub("", unicodedata.normalize("NFKD", name))
    return "".join(map(_latin_twin, letters)).casefold()


def _latin_twin(letter: str) -> str:
    found = not letter.isascii() and is_confusable(letter, preferred_aliases=["latin"])
    twins = (twin["c"] for twin in found[0]["homoglyphs"]) if found else ()
    return next((twin for twin in twins if twin.isascii()), letter)
