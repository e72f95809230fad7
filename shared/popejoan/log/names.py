"""The one rule for comparing people's names: by how they look, whatever keyboard typed them."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import eq

import regex
from confusable_homoglyphs.confusables import confusables_data

UNSEEN = (
    r"\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}"
)
_NOT_TOLD_APART = regex.compile(rf"[\s{UNSEEN}]")
_OFTEN_LEFT_OUT = regex.compile(r"[\p{Block=Combining_Diacritical_Marks}\p{Dash}'`]")


def is_same_name(one: str, other: str) -> bool:
    return any(map(eq, looks(one), looks(other)))


def searchable(name: str) -> str:
    """For a host who looks for someone, and may not type their accents, apostrophes or hyphens."""
    lower_case = looks(name)[-1]
    return _OFTEN_LEFT_OUT.sub("", lower_case) or lower_case


def known_as(typed: str, names: Mapping[int, Sequence[str]]) -> list[int]:
    """The people who have had this name, or if there are none, one that it would find."""
    exactly = [who for who in names if any(is_same_name(typed, name) for name in names[who])]
    return exactly or [who for who in names if searchable(typed) in map(searchable, names[who])]


@lru_cache(maxsize=1024)  # Each arrival is compared with everyone before.
def looks(name: str) -> tuple[str, str, str]:
    """Names that differ only in case, width, spacing or look-alike letters match in one of these.

    "I" and "l" look alike only as they are typed, so `Ian` matches `lan` and not `Lan`.
    """
    letters = _NOT_TOLD_APART.sub("", unicodedata.normalize("NFKD", name))
    # A letter may have a Latin twin in one case and not in the other, so try both.
    as_typed, lower = ("".join(map(_latin_twin, each)) for each in (letters, letters.casefold()))
    return as_typed.replace("I", "l"), as_typed.casefold(), lower.casefold()


def _latin_twin(letter: str) -> str:
    twins = () if letter.isascii() else (twin["c"] for twin in confusables_data.get(letter, ()))
    return next((twin for twin in twins if twin.isascii()), letter)
