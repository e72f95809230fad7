"""What is shown of a table's state. `log.views` says what is shown of its events."""

from popejoan.protocol.tables import Player, Summary, TurnJson
from popejoan.rules import Match, Seated
from popejoan_table.domain.state import Table


def turn_for(match: Match, reader: int | None) -> TurnJson | None:
    """`reader` is the seat whose cards this reader may see, if any."""
    turn = match.turn
    if turn is None:
        return None
    if turn.seat == reader:
        return {"id": turn.id, "seat": turn.seat, "playable": turn.playable}
    return {"id": turn.id, "seat": turn.seat}


def summary(table: Table) -> Summary:
    match, opened = table.match, table.opened
    return {
        "table": opened.table,
        "kind": opened.kind,
        "title": opened.title,
        "game": opened.game,
        "forced": opened.forced,
        "hands": opened.hands,
        "status": table.status,
        "is_rematch": table.is_rematch,
        "in_club": table.in_club,
        "rematch_called": table.rematch is not None,
        "carried_on": table.carried_on,
        "commitment": opened.commitment,
        "seats": opened.seats,
        "players": [_player(seated) if seated else None for seated in table.players],
        "hand": match.hand_number,
        "scores": match.scores,
        "turn": turn_for(match, None),
        "winners": match.winners,
        "expires_at": table.expires_at,
    }


def _player(seated: Seated) -> Player:
    player: Player = {"seat": seated.seat, "name": seated.name, "computer": seated.computer}
    if seated.bot:
        player["bot"] = True
    return player
