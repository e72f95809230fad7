"""What the list of rooms says of each, as a fold of its milestones."""

from msgspec import Struct
from msgspec.structs import replace

from popejoan import rules
from popejoan.log import events
from popejoan.log.events import Entry, TableOpened
from popejoan.protocol.tables import Status

_FORMER_PLAYERS = 20


class Player(Struct, frozen=True, gc=False):
    seat: int
    name: str
    computer: str | None


class Room(Struct, frozen=True, gc=False):
    table: str
    title: str | None
    game: str
    status: Status
    players: tuple[Player | None, ...]
    hand: int
    """The last that was dealt."""
    scores: tuple[int, ...]
    """After the last that was finished."""
    winners: tuple[int, ...]
    opened_at: int
    last_activity: int
    n: int
    """The last event that this includes."""
    former_players: tuple[Player, ...] = ()
    """The last few people to have left, lost their seats or changed their names."""


def evolve(room: Room | None, entry: Entry) -> Room | None:
    event, at = entry.event, entry.at
    if isinstance(event, TableOpened):
        match, players = rules.begin(event), (None,) * event.seats
        hand, scores = match.hand_number, match.scores
        return room or Room(
            entry.table, event.title, event.game, "waiting", players, hand, scores, (), at, at, 1
        )
    if room is None or entry.n <= room.n:
        return room
    room = replace(room, n=entry.n)
    match event:
        case rules.Seated() | rules.PlayerChanged():
            room = _seat(room, event.seat, Player(event.seat, event.name, event.computer))
            if room.status == "waiting" and all(room.players):
                room = replace(room, status="playing", hand=room.hand + 1)
            return replace(room, last_activity=at)
        case events.Vacated():
            return replace(_seat(room, event.seat, None), last_activity=at)
        case rules.HandEnded():
            return replace(room, hand=event.hand, scores=event.scores, last_activity=at)
        case rules.MatchEnded():
            return replace(room, status="finished", winners=event.winners)
        case events.Expired():
            return replace(room, status="expired")
        case events.TitleErased():
            return replace(room, title="")
        case events.Erased():
            if (player := room.players[event.seat]) and not player.computer:
                room = _seat(room, event.seat, replace(player, name=event.name))
            others = (each for each in room.former_players if each.seat != event.seat)
            return replace(room, former_players=tuple(others))
    return room


def _seat(room: Room, seat: int, player: Player | None) -> Room:
    if (was := room.players[seat]) and not was.computer:
        room = replace(room, former_players=(*room.former_players, was)[-_FORMER_PLAYERS:])
    return replace(room, players=(*room.players[:seat], player, *room.players[seat + 1 :]))
