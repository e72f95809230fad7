"""Callbacks for click that take a table's or a club's id, or any link to it."""

import click

from popejoan.links import AROUND_A_LINK, find_link
from popejoan.log.events import CLUB_ID, TABLE_ID


def table_id(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    if typed is not None and not TABLE_ID.fullmatch(_id_in(typed)):
        raise click.BadParameter("give a table's id, which is 24 hex digits, or its link.")
    return typed and _id_in(typed)


def club_id(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    if typed is not None and not CLUB_ID.fullmatch(_id_in(typed)):
        raise click.BadParameter("give a club's id, which is 20 hex digits, or its link.")
    return typed and _id_in(typed)


def table_or_club_id(ctx: click.Context, param: click.Parameter, typed: str | None) -> str | None:
    club = _id_in(typed or "")
    return club if CLUB_ID.fullmatch(club) else table_id(ctx, param, typed)


def _id_in(typed: str) -> str:
    return link.id if (link := find_link(typed)) else typed.strip(AROUND_A_LINK).lower()
