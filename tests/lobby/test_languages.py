"""The catalogues agree with each other and with the code, and each request gets its language."""

import re
from functools import cache

import pytest
from fluent.syntax import ast, parse

from popejoan.log.text import MAX_CHAT, MAX_NAME, MAX_TITLE
from popejoan.refusals import REASONS
from popejoan.rules import GAMES
from popejoan.rules.opening import SEATS
from popejoan_lobby.assets import STATIC
from popejoan_lobby.languages import CATALOGUES, COOKIE, ENGLISH, read_languages
from tests.support.catalogues import nodes, source_of

TAGS = list(read_languages(CATALOGUES))
TRANSLATIONS = [tag for tag in TAGS if tag != ENGLISH]
PLURALS = {"zero", "one", "two", "few", "many", "other"}


@cache
def messages(tag):
    entries = parse(source_of(tag), with_spans=False).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    by_name = {message.id.name: message for message in found}
    assert len(by_name) == len(found), "a message is there twice"
    return by_name


def text_of(tree):
    return "".join(text.value for text in nodes(tree, ast.TextElement))


def cases_of(tree):
    keys = (variant.key for variant in nodes(tree, ast.Variant))
    return {key.name for key in keys if isinstance(key, ast.Identifier)} - PLURALS


def shape_of(tag, name):
    """What a translation must keep."""
    message = messages(tag)[name]
    others = {each.id.name for each in nodes(message, ast.MessageReference)} - {name}
    whole = [message, *(messages(tag)[other] for other in others)]
    return {
        "parameters": {each.id.name for each in nodes(whole, ast.VariableReference)},
        "cases": cases_of(whole),
        "attributes": name == "card-name" or [each.id.name for each in message.attributes],
        "tags": sorted(re.findall(r'<[^>]*>|["&<>]', text_of(message))),
        "cards": [
            call.arguments.positional[0].value
            for call in nodes(message, ast.FunctionReference)
            if call.id.name == "CHIP"
        ],
    }


@pytest.mark.parametrize("tag", TRANSLATIONS)
def test_a_translation_has_every_message_with_the_same_parameters_and_no_other(tag):
    assert messages(tag).keys() == messages(ENGLISH).keys()
    for name in messages(ENGLISH):
        assert shape_of(tag, name) == shape_of(ENGLISH, name), name


@pytest.mark.parametrize("tag", TAGS)
def test_each_form_of_a_cards_name_that_a_sentence_asks_for_is_there(tag):
    forms = {each.id.name for each in messages(tag)["card-name"].attributes}
    asked = nodes(list(messages(tag).values()), ast.NamedArgument)
    assert {each.value.value for each in asked if each.name.name == "form"} == forms


def test_each_message_is_used_and_each_that_a_template_uses_is_there():
    """`tsc` checks that each message which a script uses is there, and is given its parameters."""
    templates = "".join(file.read_text("utf-8") for file in STATIC.parent.glob("templates/*"))
    scripts = "".join(file.read_text("utf-8") for file in STATIC.rglob("*.js"))
    losses = re.search(r"@typedef {(.*?)} Loss", scripts)[1]
    refusals = {*REASONS, *(code for code, _ in REASONS.values())}
    used = {
        "language-name",
        *(each.id.name for each in nodes(list(messages(ENGLISH).values()), ast.MessageReference)),
        *re.findall(r'"([a-z]+-[a-z-]+)"', scripts),
        *(f"joining-lost-{loss}" for loss in re.findall(r"\w+", losses)),
        *(f"refusal-{name.replace('_', '-')}" for name in refusals),
    }
    names = messages(ENGLISH).keys()
    assert {name for name in names if name not in used} == {*re.findall(r'\bt\("(.+?)"', templates)}


async def test_the_catalogue_knows_each_game_pot_and_level_that_the_server_has(rig):
    english, games = messages(ENGLISH), GAMES.values()
    options = [option for game in games for option in game.options.items()]
    assert cases_of(english["game-title"]) == cases_of(english["game-summary"]) == {*GAMES}
    assert cases_of(english["pot-name"]) == {pot for game in games for pot in game.pots}
    assert cases_of(english["game-option"]) == {name for name, _ in options}
    assert cases_of(english["game-option-choice"]) == {each for _, of in options for each in of}
    async with rig.http.get(f"{rig.url}/api/lobby") as response:
        levels = {*(await response.json())["levels"]} - {"guest"}  # The rig adds it.
    assert cases_of(english["level-name"]) == cases_of(english["level-note"]) == levels


@pytest.mark.parametrize("tag", TAGS)
def test_a_refusal_gives_the_servers_own_limits(tag):
    for name, limits in {
        "malformed-name": [1, MAX_NAME],
        "malformed-text": [1, MAX_CHAT],
        "bad-title": [1, MAX_TITLE],
        "bad-seats": [SEATS[0], SEATS[-1]],
    }.items():
        figures = re.findall(r"\d+", text_of(messages(tag)[f"refusal-{name}"]))
        assert [int(figure) for figure in figures] == limits


async def test_a_page_is_in_the_language_chosen_or_else_the_browsers_or_else_english(rig):
    for accepted, chosen, tag in [
        ("fr-CA,fr;q=0.9,en;q=0.8", "", "fr"),
        ("en-US,de;q=0.9", "", ENGLISH),
        ("nl, en;q=0.5, DE;q=0.7", "", "de"),
        ("es-419", "", "es"),
        ("fr;q=0, it", "", ENGLISH),
        ("*", "", ENGLISH),
        (";;q=,fr;q=1.2.3", "", "fr"),
        ("fr", "de", "de"),
        ("fr", ENGLISH, ENGLISH),
        ("fr", "nl", "fr"),
        ("fr", '"; =;a b', "fr"),
    ]:
        headers = {"Accept-Language": accepted, "Cookie": f"{COOKIE}={chosen}"}
        for address in ("/rules", "/no-such-page"):
            asked = rig.http.get(rig.url + address, headers=headers | {"Accept": "text/html"})
            async with asked as response:
                html = await response.text()
            assert f'<html lang="{tag}">' in html, (accepted, chosen)
            assert re.findall(r"/languages/(.+?)\.js", html) == [tag]
            assert response.headers["Vary"] == "Accept-Encoding, Accept-Language, Cookie"


def test_a_templates_parameter_stays_text():
    english = read_languages(CATALOGUES)[ENGLISH]
    assert english.html("html-new-club-about", count="<b>") == "About &lt;b&gt;"
