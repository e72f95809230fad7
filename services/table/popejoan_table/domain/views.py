"""What is shown of a table's state. `log.views` says what is shown of its events."""

from popejoan.log.seats import Seat
from popejoan.log.tokens import hint
from popejoan.protocol.frames import Permission, SeatsFrame
from popejoan.protocol.tables import Player, Summary, TurnJson
from popejoan.rules import Match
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
        "players": [_player(number, seat) for number, seat in enumerate(table.seats)],
        "key_hints": [hint(seat.holder.key) if seat.holder else None for seat in table.seats],
        "latecomers": sorted(table.latecomers),
        "hand": match.hand_number,
        "scores": match.scores,
        "turn": turn_for(match, None),
        "winners": match.winners,
        "expires_at": table.expires_at,
    }


def of_seats(table: Table, may: list[Permission] | None) -> SeatsFrame:
    """`may` is None for a watcher."""
    seats, open_ = table.seats, table.seats.open
    return {
        "type": "seats",
        "host": None if table.in_club else seats.host,
        "seats": [
            {
                "from_hand": seat.from_hand if seat.holder else None,
                "stood_in": seat.stood_in,
                "lent": seat.loan is not None and not table.in_club,
                "open": number in open_,
            }
            for number, seat in enumerate(seats)
        ],
        "may": may or [],
        "links": {} if may is None else {hint(link): seat for link, seat in seats.links.items()},
    }


def _player(number: int, seat: Seat) -> Player | None:
    if not seat.player:
        return None
    player: Player = {"seat": number, "name": seat.player.name, "computer": seat.computer}
    if seat.player.bot:
        player["bot"] = True
    return player
