"""Which levels a process plays, and which it offers."""

import re

import click

from popejoan_bots.levels import LEVELS
from popejoan_bots.loading import BadStrategy
from popejoan_bots.program import check
from popejoan_cli.settings import Settings, listed

_DESCRIPTIONS = {
    "easy": "For children and first games.",
    "standard": "Judges by its own hand and the pots.",
    "expert": "Also remembers what everyone saw: the cards played, the stops and the leads.",
}


def played(settings: Settings, *, beside_the_tables: bool) -> dict[str, str]:
    """Each level's strategy. A worker that is given strategies plays only those, unless asked."""
    own = _own_strategies(settings)
    known = {level: level for level in LEVELS} | own
    wanted = listed(settings.levels) or list(known if beside_the_tables else own or known)
    if unknown := [level for level in wanted if level not in known]:
        message = f"there is no level {unknown[0]!r}. Choose from: {', '.join(known)}."
        raise click.BadParameter(message, param_hint="--levels")
    try:
        for level in wanted:
            check(known[level])
    except BadStrategy as error:
        raise click.BadParameter(str(error), param_hint="--strategy") from None
    return {level: known[level] for level in wanted}


def offered(settings: Settings) -> dict[str, str]:
    """Each level that a table may seat, with a line about it."""
    guests = [
        *_own_strategies(settings),
        *(_level(name, "--offer") for name in listed(settings.offer)),
    ]
    return dict.fromkeys([*_DESCRIPTIONS, *guests], "This host’s own.") | _DESCRIPTIONS


def _own_strategies(settings: Settings) -> dict[str, str]:
    pairs = [each.partition("=") for each in settings.strategy]
    if not all(source for _, _, source in pairs):
        message = "write it as LEVEL=FILE.py:FUNCTION, LEVEL=MODULE:FUNCTION or LEVEL=exec:COMMAND."
        raise click.BadParameter(message, param_hint="--strategy")
    return {_level(name.strip(), "--strategy"): source.strip() for name, _, source in pairs}


def _level(name: str, flag: str) -> str:
    if not re.fullmatch("[a-z][a-z0-9_-]{0,23}", name):
        message = f"a level's name is up to 24 small letters, digits, - and _, not {name!r}."
        raise click.BadParameter(message, param_hint=flag)
    return name
