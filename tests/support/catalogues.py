"""Reading the catalogues, and making up a language from the English one."""

import re
import string

from fluent.syntax import ast, parse, serialize, visitor

from popejoan_lobby.languages import CATALOGUES, ENGLISH

MADE_UP = "el"
"""Greek's tag, so that the lists, dates and units that `Intl` writes have no Latin letter."""
_GREEK = str.maketrans(string.ascii_letters, "αβςδεφγηιξκλμνοπθρστυϋωχψζΑΒΞΔΕΦΓΗΙΪΚΛΜΝΟΠΘΡΣΤΥΫΩΧΨΖ")
_WORD_OR_TAG = re.compile(r"<[^>]*>|[A-Za-z]+")


def source_of(tag):
    return (CATALOGUES / f"{tag}.ftl").read_text("utf-8")


def nodes(tree, kind):
    found = []

    class Finder(visitor.Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Finder().visit(tree)
    return found


def made_up_catalogue():
    """English in Greek letters, with each word of three letters or more a third longer."""

    def stretched(found):
        word = found[0]
        return word if word[0] == "<" else (word + word[-1] * (len(word) // 3)).translate(_GREEK)

    catalogue = parse(source_of(ENGLISH), with_spans=False)
    for text in nodes(catalogue, ast.TextElement):
        text.value = _WORD_OR_TAG.sub(stretched, text.value)
    return serialize(catalogue)
