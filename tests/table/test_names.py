import pytest

from popejoan.log.text import clean_chat, clean_name
from popejoan.refusals import Refusal

FAMILY = "👩🏽\u200d👩🏽\u200d👧🏽\u200d👦🏽"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "李小龍",
        "مهر\u200cناز",
        "क्षितिज",
        "Ольга",
        "🐙",
        "❤️",
        "1️⃣",
        WALES,
        FAMILY * 24,
        "n" * 24,
        "<b>North</b>",
        "O'Neill & Co",
        "My computer",
    ],
)
def test_a_name_in_any_script_stands_as_typed(name):
    assert clean_name(name, taken=["Zoe", "Олег"]) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  North \n", "North"),
        ("\u3000North\u00a0", "North"),
        ("Far   North", "Far North"),
        ("Zoe\u0308", "Zoë"),
        ("\u202aNorth\u202c\u200e", "North"),
        ("\ufeff\u200fנועה\u200f", "נועה"),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert clean_name(typed, taken=[]) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "blank"),
        (" \t ", "blank"),
        ("\u200d\ufe0f", "blank"),
        ("\u0301", "blank"),
        ("\u200b", "blank"),
        ("No\u200brth", "invisible"),
        ("you", "You"),
        ("Yоu", "You"),
        ("\u3164", "invisible"),
        ("\u2800", "invisible"),
        ("North\U0001d159", "invisible"),
        ("No\u00adrth", "invisible"),
        ("No\nrth", "control"),
        ("North\x00", "control"),
        ("\x1b[31mNorth", "control"),
        ("\u202eNorth", "control"),
        ("n" * 25, "24 characters"),
        (FAMILY * 25, "24 characters"),
        ("N" + "\u0301" * 40, "marks"),
    ],
)
def test_a_bad_name_is_told_why(typed, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        clean_name(typed, taken=[])
    assert refused.value.code == "bad_name"


@pytest.mark.parametrize(
    "typed",
    [
        "Computer",
        "computer 3",
        "COMPUTER3",
        "C0mputer 2",
        "Соmрutеr 2",
        "Ｃｏｍｐｕｔｅｒ",
        "Com\u200dputer",
        "🤖 Computer 4",
        "Cömputer",
        "ᴄomputer 2",
        "𝐂𝐨𝐦𝐩𝐮𝐭𝐞𝐫 2",
    ],
)
def test_a_name_cannot_pass_for_a_computers(typed):
    with pytest.raises(Refusal, match="computer"):
        clean_name(typed, taken=[])


@pytest.mark.parametrize(
    "typed", ["Far North", "far north", "FarNorth", "Fаr Nоrth", "Far\u200d North"]
)
def test_a_name_cannot_repeat_another_seats(typed):
    with pytest.raises(Refusal, match="has that name"):
        clean_name(typed, taken=["East", "Far North"])


@pytest.mark.parametrize(("typed", "taken"), [("Іan", "Ian"), ("lan", "Ian"), ("вера", "Вера")])
def test_nor_can_it_in_other_letters_or_another_case(typed, taken):
    with pytest.raises(Refusal, match="has that name"):
        clean_name(typed, taken=[taken])


@pytest.mark.parametrize(("typed", "taken"), [("Lan", "Ian"), ("Ian", "Lan"), ("Ila", "Lia")])
def test_names_that_look_different_may_share_a_table(typed, taken):
    assert clean_name(typed, taken=[taken]) == typed


def test_pasted_chat_loses_only_its_line_breaks_and_control_characters():
    assert clean_chat(" \u202awell\r\nplayed\x07 👍🏽 ") == "well played 👍🏽"
