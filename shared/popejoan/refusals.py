"""The error for any request that is refused, and every refusal that a server sends."""

from typing import Annotated, TypedDict

from msgspec import Meta

# Each code maps to its reasons, or straight to a message if it is its own only reason. Clients act
# on these names, so none may be renamed or moved once it is released. The specifications list them.
_TABLE: dict[str, str | dict[str, str]] = {
    # Any request or message can meet these.
    "bad_request": {
        "malformed_body": "The body is not JSON, or a field is missing or of the wrong type.",
        "unknown_field": "The body has a field that this request does not take.",
        "broken_body": "The body is not what its headers say.",
        "connection_lost": "The connection was lost.",
        "bad_host_header": "The Host header is not an address.",
        "not_a_websocket": "This address is a WebSocket.",
        "bad_hand_number": "`hand` is a hand's number, from 1.",
        "qr_text_too_long": "The text is too long for a QR code.",
        "deals_and_hands": "Give `deals` or `hands`, and not both.",
        "unknown_zone": "That is not a time zone. One looks like Europe/London.",
        "too_many_results": "That is too much for one file. Download a season or an evening.",
        "round_skipped": "That number is beyond the next round's.",
    },
    "bad_message": {
        "malformed_message": "The message is not JSON, or has an unknown type or a wrong field.",
        "binary_frame": "Send one JSON object in a text frame.",
        "not_joined": "The first message must be a join.",
    },
    "not_found": "Not Found.",
    "method_not_allowed": "Method Not Allowed.",
    "compressed_body": "Send the body as it is, with no Content-Encoding.",
    "too_large": "The body is larger than this request allows.",
    "too_slow": "The body did not arrive in time.",
    "too_fast": "Too many messages. Join again, and slow down.",
    "too_many_requests": {
        "rate_limit": "This address has done that too often in the last minute or day.",
        "over_share": "This address is asking for too much at once.",
        "too_many_connections": "This address has too many connections.",
        "too_many_sockets": "This address has too many sockets open.",
        "too_many_reviews": "This address is waiting for too many reviews.",
        "too_many_audits": "Too many logs are being audited.",
        "too_many_guesses": "Too many wrong passwords have been tried. Try again in a minute.",
    },
    "unknown_table": "There is no such table. It may have been cleared away.",
    "newer_table": "This table or club needs a later release of popejoan.",
    "unreadable": "That cannot be read as a log.",
    "unavailable": "A part of the server is not available just now.",
    "server_fault": "The server has a fault, which it has logged.",
    # These refuse the opening of a table or a club.
    "unauthorized": {
        "password_needed": "This host asks for its password to open a room, a club or a table.",
        "wrong_password": "That is not the password.",
    },
    "unknown_game": "This host has no such game.",
    "unknown_level": "This host has no such level of computer.",
    "bad_option": {
        "unknown_option": "The game has no such option.",
        "unknown_choice": "The option has no such choice.",
    },
    "bad_seats": {
        "seats_out_of_range": "A table cannot have that number of seats.",
        "no_seat_for_a_person": "A room needs at least one seat for a person.",
    },
    "bad_hands": "A match cannot have that number of hands.",
    "bad_seed": "The seed is out of range.",
    "bad_title": "The title is blank or too long, or has characters that it may not.",
    # These are about taking a seat, or joining a club.
    "bad_key": {
        "malformed_key": "The key is missing, too short or too long.",
        "unknown_key": "That key holds no seat at this table.",
        "not_a_member": "That key is not a member's.",
        "key_in_use": "That key is in use already. Make up a new one.",
        "key_cancelled": "A new link has replaced that key.",
    },
    "bad_invite": {
        "malformed_invite": "The invite is too short or too long.",
        "unknown_invite": "The invite is not one of this table's or this club's.",
        "invite_not_new": "That invite is not new. Make up another.",
    },
    "invite_used": "This link has been used already, or replaced by a new one.",
    "bad_name": {
        "malformed_name": "The name is blank or too long, or has characters that it may not.",
        "name_reserved": "The name would pass for a computer's, or for “You”.",
        "name_taken": "Someone at the table or in the club has that name.",
        "name_in_standings": "A former member has that name in the standings. Choose another.",
    },
    "room_full": {
        "no_free_seat": "Every seat in this room has been taken.",
        "too_late_to_sit": "The match is over. A computer played this seat.",
    },
    "unseated": "That key no longer holds a seat at this table.",
    "too_many_watchers": "The table has all the watchers that it may.",
    "bad_after": "The log has no such event. Join without `after`.",
    # These refuse what a seat or a member asks for.
    "stale_turn": "That turn is not the one being played.",
    "not_your_turn": {
        "anothers_turn": "It is not your turn.",
        "computer_playing": "A computer is playing this seat for now.",
        "watcher_cannot_play": "You are watching, and have no seat at this table.",
    },
    "illegal_card": "That card cannot be played now.",
    "no_hint": "No expert is available to give a hint.",
    "seat_taken": "That seat is not free.",
    "bad_text": {
        "malformed_text": "The line is blank or too long, or has characters that it may not.",
        "chat_too_fast": "The seat has said too many lines in the last minute.",
    },
    "expired": {
        "room_idle": "The room has expired, because nobody played for too long.",
        "carried_on": "The server has been restored, and the match goes on at another table.",
    },
    "not_allowed": {
        "watching": "You are watching, and have no seat at this table.",
        "rooms_only": "That can only be done in a room.",
        "computer_tables_only": "That can only be done at a computer table.",
        "match_begun": "That can only be done before the first deal.",
        "match_not_over": "A rematch must wait for the end of the match.",
        "match_over": "The match is over.",
        "not_host": "Only the host can do that.",
        "own_turn": "It is your own turn.",
        "cannot_stand_in": "A computer can stand in only for another player, on their turn.",
        "cannot_free": "Only another person's seat can be freed.",
        "cannot_oust": "Only another person can be removed.",
        "cannot_relink": "Only someone else's seat can be lent, and only while they are away.",
        "no_stand_in": "No computer is standing in for you.",
        "club_table": "At a club's table, only its organiser makes new links and removes people.",
        "not_organiser": "Only the organiser can do that.",
        "not_member_or_organiser": "Only that member or the organiser can do that.",
    },
    "too_soon": {
        "turn_too_recent": "A player has a minute to answer before a computer can stand in.",
        "table_too_new": "Everyone has a minute to come to the new table.",
        "not_absent": "A player must be away for a minute before their seat is lent.",
        "hand_not_ended": "A hand can be reviewed once it has ended.",
    },
    "table_full": {
        "too_many_changes": "This seat has had all the talk and changes that it may.",
        "too_many_links": "This seat has made all the new links that it may.",
        "too_many_departures": "Too many people have come and gone in this room.",
        "too_many_hands": "The table has played all the hands that it may.",
    },
    # Only a club sends these.
    "unknown_club": "There is no such club.",
    "unknown_member": "The club has no such member.",
    "unknown_round": "The club has no such round.",
    "unknown_evening": "The club has no such evening.",
    "unknown_season": "The club has no such season.",
    "removed": "That member has been removed from the club.",
    "nobody_here": "There is nobody to seat. Members must say that they are here.",
    "club_full": {
        "too_many_members": "The club has all the members that it may.",
        "too_many_keys": "The club has had all the members and new links that it may.",
        "too_many_rounds": "The club has played all the rounds that it may.",
        "too_many_seasons": "The club has had all the seasons that it may.",
        "too_many_open_rounds": "Too many rounds have a table still to finish or expire.",
    },
}
REASONS = {
    reason: (code, message)
    for code, entry in _TABLE.items()
    for reason, message in (entry if isinstance(entry, dict) else {code: entry}).items()
}
"""Each reason, with its code and its usual message."""


class RefusalJson(TypedDict):
    code: Annotated[str, Meta(title="RefusalCode")]
    reason: Annotated[str, Meta(title="RefusalReason")]
    message: str
    """For people, in English. Its words may change."""


class Refusal(Exception):
    """A request that changed nothing. `code` and the finer `reason` are for programs.

    The code and the message come from the table unless they are given. A reason that no server
    sends, such as a command's `bad_link`, is not in the table and is its own code.
    """

    def __init__(self, reason: str, message: str = "", *, code: str = "") -> None:
        usual_code, usual_message = REASONS.get(reason, (reason, ""))
        self.reason = reason
        self.code = code or usual_code
        self.message = message or usual_message
        super().__init__(reason, self.message)

    def __str__(self) -> str:
        return self.message

    def as_json(self) -> RefusalJson:
        return {"code": self.code, "reason": self.reason, "message": self.message}


class NewerTable(Refusal):
    """A later release wrote this log, with a game, a format or an event that this one lacks."""

    def __init__(self) -> None:
        super().__init__("newer_table")
