// What the server sends. Written by `make types`, and loaded by no page.

export type Sent =
  | Frame
  | Audit
  | AutoSwitched
  | AutoplaySwitched
  | Card
  | CarriedOn
  | Claimed
  | Close
  | Club
  | ClubInvitation
  | ClubSeat
  | ClubTable
  | CollectsMore
  | DealtInLog
  | Dressed
  | EarlierChatErased
  | Erased
  | Evening
  | EveningOutline
  | Expired
  | Extended
  | Fault
  | FirstReviewLine
  | FoundedClub
  | Game
  | GoesOut
  | GroupLinked
  | HandEnded
  | HostChanged
  | Invitation
  | KeepsLead
  | Lead
  | LedFor
  | Lobby
  | LoggedEvent
  | LoggedEvents
  | MatchEnded
  | Me
  | Member
  | MemberRelinked
  | MembersEvening
  | MembersResults
  | NewLink
  | Nothing
  | Opened
  | OpenedComputerTable
  | OpenedRoom
  | Option
  | OrganisersAction
  | OustVoted
  | OwnSeat
  | PaysLess
  | Played
  | Player
  | PlayerChanged
  | Pots
  | Ready
  | Reason
  | Reclaimed
  | Refusal
  | RefusalCode
  | RefusalReason
  | RelinkAsked
  | RelinkDropped
  | Relinked
  | RematchedInLog
  | Removed
  | Reseated
  | Restored
  | ReviewLine
  | Reviewed
  | Round
  | SaidEarlierInLog
  | SaidInLog
  | Season
  | SeasonOutline
  | Seasons
  | SeatInvitation
  | SeatReport
  | Seated
  | Standing
  | Start
  | StoodIn
  | Stopped
  | Summary
  | TitleErased
  | Token
  | TookBack
  | Turn
  | Vacated
  | Verdict
  | WinsPot;
export type Frame =
  | WelcomeFrame
  | EventsFrame
  | StatusFrame
  | SeatsFrame
  | ErrorFrame
  | PongFrame
  | InviteFrame
  | MovedFrame
  | HintFrame;
/**
 * An event as a seat or a watcher sees it. Ignore types that you do not know.
 */
export type TableEvent =
  | Opened
  | Seated
  | PlayerChanged
  | Dressed
  | Dealt
  | Played
  | Claimed
  | Stopped
  | HandEnded
  | MatchEnded
  | Ready
  | AutoSwitched
  | AutoplaySwitched
  | Said
  | SaidEarlier
  | LedFor
  | StoodIn
  | TookBack
  | RelinkAsked
  | RelinkDropped
  | Relinked
  | Reseated
  | MemberRelinked
  | Reclaimed
  | Removed
  | Vacated
  | HostChanged
  | GroupLinked
  | OustVoted
  | Rematched
  | Restored
  | CarriedOn
  | Extended
  | Expired
  | Erased
  | EarlierChatErased
  | TitleErased
  | Reviewed;
/**
 * A rank and then a suit: `9D`, `TH`.
 */
export type Card = string;
/**
 * The kind of refusal, for programs. Later releases add more.
 */
export type RefusalCode =
  | "bad_request"
  | "bad_message"
  | "not_found"
  | "method_not_allowed"
  | "compressed_body"
  | "too_large"
  | "too_slow"
  | "too_fast"
  | "too_many_requests"
  | "unknown_table"
  | "newer_table"
  | "unreadable"
  | "unavailable"
  | "server_fault"
  | "unauthorized"
  | "unknown_game"
  | "unknown_level"
  | "bad_option"
  | "bad_seats"
  | "bad_hands"
  | "bad_seed"
  | "bad_title"
  | "bad_key"
  | "bad_invite"
  | "invite_used"
  | "bad_name"
  | "room_full"
  | "unseated"
  | "too_many_watchers"
  | "bad_after"
  | "stale_turn"
  | "not_your_turn"
  | "illegal_card"
  | "no_hint"
  | "seat_taken"
  | "bad_text"
  | "expired"
  | "not_allowed"
  | "too_soon"
  | "table_full"
  | "unknown_club"
  | "unknown_member"
  | "unknown_round"
  | "unknown_evening"
  | "unknown_season"
  | "removed"
  | "nobody_here"
  | "club_full";
export type RefusalReason =
  | "malformed_body"
  | "unknown_field"
  | "broken_body"
  | "connection_lost"
  | "bad_host_header"
  | "not_a_websocket"
  | "bad_hand_number"
  | "qr_text_too_long"
  | "deals_and_hands"
  | "unknown_zone"
  | "too_many_results"
  | "round_skipped"
  | "malformed_message"
  | "binary_frame"
  | "not_joined"
  | "not_found"
  | "method_not_allowed"
  | "compressed_body"
  | "too_large"
  | "too_slow"
  | "too_fast"
  | "rate_limit"
  | "over_share"
  | "too_many_connections"
  | "too_many_sockets"
  | "too_many_reviews"
  | "too_many_audits"
  | "too_many_guesses"
  | "unknown_table"
  | "newer_table"
  | "unreadable"
  | "unavailable"
  | "server_fault"
  | "password_needed"
  | "wrong_password"
  | "unknown_game"
  | "unknown_level"
  | "unknown_option"
  | "unknown_choice"
  | "seats_out_of_range"
  | "no_seat_for_a_person"
  | "bad_hands"
  | "bad_seed"
  | "bad_title"
  | "malformed_key"
  | "unknown_key"
  | "not_a_member"
  | "key_in_use"
  | "key_cancelled"
  | "malformed_invite"
  | "unknown_invite"
  | "invite_not_new"
  | "invite_used"
  | "malformed_name"
  | "name_reserved"
  | "name_taken"
  | "name_in_standings"
  | "no_free_seat"
  | "too_late_to_sit"
  | "unseated"
  | "too_many_watchers"
  | "bad_after"
  | "stale_turn"
  | "anothers_turn"
  | "computer_playing"
  | "watcher_cannot_play"
  | "illegal_card"
  | "no_hint"
  | "seat_taken"
  | "malformed_text"
  | "chat_too_fast"
  | "room_idle"
  | "carried_on"
  | "watching"
  | "rooms_only"
  | "computer_tables_only"
  | "match_begun"
  | "match_not_over"
  | "match_over"
  | "not_host"
  | "own_turn"
  | "cannot_stand_in"
  | "cannot_free"
  | "cannot_oust"
  | "cannot_relink"
  | "no_stand_in"
  | "club_table"
  | "not_organiser"
  | "not_member_or_organiser"
  | "turn_too_recent"
  | "table_too_new"
  | "not_absent"
  | "hand_not_ended"
  | "too_many_changes"
  | "too_many_links"
  | "too_many_departures"
  | "too_many_hands"
  | "unknown_club"
  | "unknown_member"
  | "unknown_round"
  | "unknown_evening"
  | "unknown_season"
  | "removed"
  | "nobody_here"
  | "too_many_members"
  | "too_many_keys"
  | "too_many_rounds"
  | "too_many_seasons"
  | "too_many_open_rounds";
/**
 * Why `card` is a better lead than `than`.
 */
export type Reason = Close | WinsPot | KeepsLead | GoesOut | PaysLess | CollectsMore;
/**
 * An event of a public log, which hides no card. Ignore types that you do not know.
 */
export type LoggedEvent =
  | Opened
  | Seated
  | PlayerChanged
  | Dressed
  | DealtInLog
  | Played
  | Claimed
  | Stopped
  | HandEnded
  | MatchEnded
  | Ready
  | AutoSwitched
  | AutoplaySwitched
  | SaidInLog
  | SaidEarlierInLog
  | LedFor
  | StoodIn
  | TookBack
  | RelinkAsked
  | RelinkDropped
  | Relinked
  | Reseated
  | MemberRelinked
  | Reclaimed
  | Removed
  | Vacated
  | HostChanged
  | GroupLinked
  | OustVoted
  | RematchedInLog
  | Restored
  | CarriedOn
  | Extended
  | Expired
  | Erased
  | EarlierChatErased
  | TitleErased
  | Reviewed;
/**
 * In the order of their log.
 */
export type LoggedEvents = LoggedEvent[];

/**
 * The join was accepted. An `events` frame follows at once, even an empty one.
 */
export interface WelcomeFrame {
  type: "welcome";
  /**
   * The seat that this socket holds, or null for a watcher.
   */
  seat: number | null;
  now: number;
  waits: Waits;
  is_rematch: boolean;
  in_club: boolean;
  /**
   * A club's table has a number in its round, unless 0.2.0 opened it.
   */
  table_number: number | null;
}
/**
 * How long the table waits, in milliseconds.
 */
export interface Waits {
  /**
   * The wait for everyone to ask for the next hand.
   */
  deal: number;
  /**
   * The wait before the table plays a forced card for a seat that has asked it to.
   */
  autoplay: number;
  /**
   * The wait before a computer may stand in for the seat whose turn it is.
   */
  stand_in: number;
  /**
   * The time added for each card that the table played itself, so that a page can show it.
   */
  forced_card: number;
  /**
   * The wait before others than the host may give an awaited seat to a computer.
   */
  fill: number;
  /**
   * The wait before a seat with no socket counts as absent.
   */
  absent: number;
}
/**
 * Durable events, in order and with no gaps. One command's are never split between frames.
 */
export interface EventsFrame {
  type: "events";
  events: TableEvent[];
  /**
   * The turn as it stands after these events.
   */
  turn: Turn | null;
}
/**
 * A log's first event.
 */
export interface Opened {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "opened";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  format: number;
  table: string;
  kind: "computer" | "room";
  game: string;
  seats: number;
  /**
   * A room plays exactly this many, if it is given, whatever the scores.
   */
  hands?: number;
  /**
   * In a room: the hash of the first hand's secret.
   */
  commitment?: string;
  /**
   * At a computer table.
   */
  seed?: number;
  /**
   * Seconds for each computer's card.
   */
  pace: number;
  host: number;
  title?: string;
  /**
   * The room that this one carries on from, after a restore.
   */
  continues?: string;
  start?: Start;
  /**
   * Who plays a card when there is no choice: its seat, or the table.
   */
  forced?: "automatic" | "manual";
  /**
   * In `pope-joan-hoyle`. `dealer`: The dealer pays it all. `shared`: Everyone pays a share.
   */
  dressing?: "dealer" | "shared";
}
/**
 * Where a match stood after its last finished hand, for a table that carries it on.
 */
export interface Start {
  hand: number;
  dealer: number;
  scores: number[];
  pots: Pots;
}
/**
 * Counters, by pot.
 */
export interface Pots {
  [k: string]: number;
}
/**
 * A person or a computer has sat down.
 */
export interface Seated {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "seated";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  name: string;
  /**
   * The seat's part in the shuffle.
   */
  nonce: string;
  /**
   * Its level, unless it is a person.
   */
  computer: string | null;
  /**
   * The client has said that it is a program. `computer` is for the server's own.
   */
  bot?: true;
}
/**
 * A seat has a new name, or has passed to another person or a computer. Its nonce stands.
 */
export interface PlayerChanged {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "player_changed";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  name: string;
  computer: string | null;
  bot?: true;
}
/**
 * A hand begins: the seats have `paid` counters into the pots.
 */
export interface Dressed {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "dressed";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  hand: number;
  dealer: number;
  paid: number[];
  pots: Pots;
}
/**
 * The cards have been dealt.
 */
export interface Dealt {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "dealt";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  hand: number;
  turn_up: Card | null;
  /**
   * How many cards each seat was dealt.
   */
  counts: number[];
  /**
   * The seat that was dealt the turn-up, in sight of all.
   */
  holder: number | null;
  /**
   * The seat that may look at the spare cards.
   */
  spare_seen_by?: number;
  /**
   * The reader's own cards, if it has a seat whose cards it may see.
   */
  cards?: Card[];
  /**
   * The spare cards, for the seat in `spare_seen_by`.
   */
  stock?: Card[];
  hands?: Card[][];
  spare?: Card[];
}
/**
 * A card has been played.
 */
export interface Played {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "played";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  card: Card;
}
/**
 * A seat has won a pot.
 */
export interface Claimed {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "claimed";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  pot: string;
  counters: number;
}
/**
 * The run cannot go on, so whoever played last leads.
 */
export interface Stopped {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "stopped";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  /**
   * The card was the `top` of its suit, or the next is `removed` from the pack, already `played`, the `turned` card, or in the `spare`.
   */
  reason: "played" | "removed" | "spare" | "top" | "turned";
}
/**
 * A seat has gone out, and the hand is settled.
 */
export interface HandEnded {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "hand_ended";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  hand: number;
  out: number;
  /**
   * By each seat, to the one that went `out`.
   */
  paid: number[];
  scores: number[];
  pots: Pots;
  /**
   * SHA-256 of the hand's cards as played, joined by spaces. Without it, swapping one legal lead for another could leave a log that still obeys the rules.
   */
  play_digest: string;
  /**
   * In a room: what shuffled this hand, with the seats' nonces.
   */
  secret?: string;
}
/**
 * A room's match is over. A tie has several `winners`.
 */
export interface MatchEnded {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "match_ended";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  winners: number[];
}
/**
 * A person has asked for the hand after `hand`.
 */
export interface Ready {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "ready";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  hand: number;
}
/**
 * Whether a computer table's computers play by themselves or wait for a step.
 */
export interface AutoSwitched {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "auto_switched";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  on: boolean;
}
/**
 * Whether the table plays this seat's forced cards when it does not.
 */
export interface AutoplaySwitched {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "autoplay_switched";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  on: boolean;
}
/**
 * A line of chat.
 */
export interface Said {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "said";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  /**
   * To seats only.
   */
  seat?: number;
  /**
   * To seats only.
   */
  text?: string;
  /**
   * To seats only. Made up by the sender, so that a line that is sent again is said once.
   */
  id?: string | null;
}
/**
 * A line of chat from the table that this one follows.
 */
export interface SaidEarlier {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "said_earlier";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  /**
   * To seats only.
   */
  seat?: number;
  /**
   * To seats only.
   */
  name?: string;
  /**
   * To seats only.
   */
  text?: string;
}
/**
 * A computer of this `level`, and not the seat's own player, chose the lead that follows.
 */
export interface LedFor {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "led_for";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  level: string;
}
/**
 * A computer plays `seat` until its person takes it back.
 */
export interface StoodIn {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "stood_in";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  by: number;
}
/**
 * A stand-in has ended.
 */
export interface TookBack {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "took_back";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
}
/**
 * Only in logs of 0.2.0 and earlier: `by` asked the others for a new link for `seat`.
 */
export interface RelinkAsked {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "relink_asked";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  by: number;
}
/**
 * Only in logs of 0.2.0 and earlier: a request for a new link lapsed.
 */
export interface RelinkDropped {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "relink_dropped";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  by: number;
}
/**
 * The seat has a new link. A computer plays it from now until that is used.
 */
export interface Relinked {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "relinked";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  by: number[];
  from_hand: number;
  /**
   * It is a loan, which the seat's own key can take back. Otherwise that key is void.
   */
  provisional: boolean;
}
/**
 * A person has taken a seat that was someone else's, or their own by a new link.
 */
export interface Reseated {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "reseated";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  /**
   * The first hand that they play, if the match has begun.
   */
  from_hand?: number;
}
/**
 * A club's organiser has given this seat's member a new link, and the old key is void.
 */
export interface MemberRelinked {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "member_relinked";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
}
/**
 * A loan has ended. The seat is back with its own key, and the borrower's is void.
 */
export interface Reclaimed {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "reclaimed";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  /**
   * The first hand that its owner plays, if the match has begun.
   */
  from_hand?: number;
}
/**
 * A person has been removed. Their key and the group's links are void.
 */
export interface Removed {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "removed";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  /**
   * The host's seat, or null if they are no longer a member of the table's club.
   */
  by: number | null;
  /**
   * They had only borrowed the seat, which goes back to its owner.
   */
  borrower: boolean;
}
/**
 * Before the deal, a person has left their seat, or the host has freed it.
 */
export interface Vacated {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "vacated";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  by: number;
}
/**
 * Another seat is now the host.
 */
export interface HostChanged {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "host_changed";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
}
/**
 * There is another link for the group. `replace` voids the earlier ones.
 */
export interface GroupLinked {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "group_linked";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  by: number;
  replace: boolean;
}
/**
 * Only in logs of 0.2.0: a vote to give `seat` to a computer, or its withdrawal.
 */
export interface OustVoted {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "oust_voted";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  by: number;
  agree: boolean;
}
/**
 * A rematch has been opened, at another table.
 */
export interface Rematched {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "rematched";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  by: number;
  /**
   * To seats only. Those who are watching at the time are told it too.
   */
  table?: string;
}
/**
 * The store has been restored from a backup, so this room's secrets may be public.
 */
export interface Restored {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "restored";
  /**
   * In milliseconds since 1970.
   */
  at: number;
}
/**
 * The match goes on at a table with new secrets.
 */
export interface CarriedOn {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "carried_on";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  table: string;
}
/**
 * The room would have expired, but the server was down for part of its wait.
 */
export interface Extended {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "extended";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  expires_at: number;
}
/**
 * The room has ended unfinished.
 */
export interface Expired {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "expired";
  /**
   * In milliseconds since 1970.
   */
  at: number;
}
/**
 * The host has put `name` in place of the names of `seat`'s people, and removed their chat.
 */
export interface Erased {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "erased";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
  name: string;
}
/**
 * As `erased`, but only of the lines that `seat` said at an earlier table.
 */
export interface EarlierChatErased {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "earlier_chat_erased";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  seat: number;
}
/**
 * The host has emptied the `title` of `opened`.
 */
export interface TitleErased {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "title_erased";
  /**
   * In milliseconds since 1970.
   */
  at: number;
}
/**
 * What each seat's leads gave away, in counters, over the hands finished in a club's room.
 */
export interface Reviewed {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "reviewed";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  gave_away: number[];
}
/**
 * The seat that must play next.
 */
export interface Turn {
  /**
   * One more than the number of cards played at this table.
   */
  id: number;
  seat: number;
  /**
   * The cards that may be played. Only the seat whose turn it is gets them.
   */
  playable?: Card[];
}
/**
 * Says which seats are connected.
 */
export interface StatusFrame {
  type: "status";
  connected: number[];
  /**
   * For each seat, the time since which it has had no socket open, or null.
   */
  left_at: (number | null)[];
  waiting_for_computer: boolean;
}
/**
 * In a room: how the seats are held, and what this one may do. It is sent when that changes.
 */
export interface SeatsFrame {
  type: "seats";
  /**
   * It is null at a club's table, and while a room whose host has left waits for another.
   */
  host: number | null;
  seats: Seat[];
  may: Permission[];
  /**
   * To seats only: the first 8 hex digits of the SHA-256 of each link that works, with its seat, or with null if it opens any.
   */
  links: {
    [k: string]: number | null;
  };
}
export interface Seat {
  /**
   * The first hand that its holder plays, or null if no key holds it.
   */
  from_hand: number | null;
  stood_in: boolean;
  lent: boolean;
  /**
   * Whether a link for the group could give it to someone.
   */
  open: boolean;
}
/**
 * A message that would be accepted now, without the fields that its sender makes up.
 */
export interface Permission {
  type: string;
  seat?: number;
  replace?: boolean;
}
/**
 * A message was refused, and nothing changed.
 */
export interface ErrorFrame {
  type: "error";
  code: RefusalCode;
  reason: RefusalReason;
  /**
   * For people, in English. Its words may change.
   */
  message: string;
}
/**
 * Answers `ping`.
 */
export interface PongFrame {
  type: "pong";
  now: number;
}
/**
 * Answers `check`, with the seat that the invite would open.
 */
export interface InviteFrame {
  type: "invite";
  seat: number;
  /**
   * False if the seat keeps its player's name.
   */
  new_player: boolean;
}
/**
 * Answers `check` when a rematch has been called. The invite is now for that table.
 */
export interface MovedFrame {
  type: "moved";
  table: string;
}
/**
 * Answers `hint`, with the expert's choice.
 */
export interface HintFrame {
  type: "hint";
  turn: number;
  card: Card;
  /**
   * The counters expected from each playable card.
   */
  worth: {
    [k: string]: number;
  } | null;
  reason: Reason | null;
}
/**
 * There is too little between the two to call either a mistake.
 */
export interface Close {
  kind: "close";
  card: Card;
  than: Card;
}
/**
 * The seat is likelier to take this pot before the hand ends.
 */
export interface WinsPot {
  kind: "pot";
  card: Card;
  than: Card;
  pot: string;
  counters: number;
  chance: number;
  otherwise: number;
}
/**
 * The run is likelier to stop on one of the seat's own cards, most often on `stop`.
 */
export interface KeepsLead {
  kind: "keeps_lead";
  card: Card;
  than: Card;
  stop: Card;
  chance: number;
  otherwise: number;
}
/**
 * The seat is likelier to be first out.
 */
export interface GoesOut {
  kind: "goes_out";
  card: Card;
  than: Card;
  chance: number;
  otherwise: number;
}
/**
 * The seat can expect to pay less for the cards that it is left with.
 */
export interface PaysLess {
  kind: "pays_less";
  card: Card;
  than: Card;
  counters: number;
  otherwise: number;
}
/**
 * The seat can expect to be paid more for the cards that the others are left with.
 */
export interface CollectsMore {
  kind: "collects_more";
  card: Card;
  than: Card;
  counters: number;
  otherwise: number;
}
export interface Audit {
  verdict: Verdict;
  events: LoggedEvents;
}
export interface Verdict {
  status: "finished" | "unfinished" | "unsound";
  sound: boolean;
  /**
   * This and the game's other facts are null if the first event is unsound.
   */
  table: string | null;
  game: string | null;
  events: number;
  /**
   * How many hands were played out and found sound.
   */
  hands: number;
  /**
   * The day of the last sound event, in UTC.
   */
  date: string | null;
  names: (string | null)[] | null;
  nonces: (string | null)[] | null;
  scores: number[] | null;
  winners: number[] | null;
  /**
   * The public key, if the signature is good.
   */
  signed_by: string | null;
  /**
   * The seats whose names the log declares erased.
   */
  erased: number[];
  fault: Fault | null;
}
/**
 * The first event that is not what the rules, the seed, the commitment or the key make it.
 */
export interface Fault {
  n: number;
  line: number;
  problem: string;
  about: "game" | "signature";
  hand: number | null;
  /**
   * The number of an earlier lead that may be the changed card.
   */
  lead: number | null;
}
/**
 * The cards have been dealt.
 */
export interface DealtInLog {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "dealt";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  hand: number;
  turn_up: Card | null;
  /**
   * How many cards each seat was dealt.
   */
  counts: number[];
  /**
   * The seat that was dealt the turn-up, in sight of all.
   */
  holder: number | null;
  /**
   * The seat that may look at the spare cards.
   */
  spare_seen_by?: number;
  hands: Card[][];
  spare: Card[];
}
/**
 * A line of chat.
 */
export interface SaidInLog {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "said";
  /**
   * In milliseconds since 1970.
   */
  at: number;
}
/**
 * A line of chat from the table that this one follows.
 */
export interface SaidEarlierInLog {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "said_earlier";
  /**
   * In milliseconds since 1970.
   */
  at: number;
}
/**
 * A rematch has been opened, at another table.
 */
export interface RematchedInLog {
  /**
   * Its place in the table's log.
   */
  n: number;
  type: "rematched";
  /**
   * In milliseconds since 1970.
   */
  at: number;
  by: number;
}
/**
 * What anyone with a club's id may know of it.
 */
export interface Club {
  club: string;
  title: string;
  game: string;
  options: {
    [k: string]: string;
  };
  /**
   * The size of table that a round aims at.
   */
  seats: number;
  deals: number | null;
  hands: number | null;
  pace: number;
  forced: "automatic" | "manual";
  /**
   * The first 8 hex digits of the joining invite's SHA-256, to tell when it has been replaced.
   */
  invite_hint: string;
  /**
   * The latest round's number, or 0 before the first.
   */
  round: number;
  evening: number;
  evening_over: boolean;
  next_round_of_evening: number;
  season: number;
  season_title: string;
  /**
   * The current members, in order of joining.
   */
  members: Member[];
  /**
   * The last few rounds, oldest first.
   */
  rounds: Round[];
  /**
   * The standings for all time, best first.
   */
  standings: Standing[];
  evening_standings: Standing[];
  /**
   * They are null in the first season, which is all time.
   */
  season_standings: Standing[] | null;
  /**
   * The last things that the organiser has done, oldest first.
   */
  actions: OrganisersAction[];
}
export interface Member {
  /**
   * Their number, which never changes.
   */
  member: number;
  name: string;
  bot: boolean;
  here: boolean;
  /**
   * Whether they are here, and not due at a table that is still waiting or playing.
   */
  free: boolean;
  /**
   * Whether an unused new link has been made for them.
   */
  new_link: boolean;
}
export interface Round {
  round: number;
  evening: number;
  /**
   * Its number as people count it, which starts again from 1 each evening.
   */
  round_of_evening: number;
  started_at: number;
  tables: ClubTable[];
}
export interface ClubTable {
  /**
   * The table's number in its round, from 1.
   */
  number: number;
  /**
   * Its room's id, or null once that has been deleted.
   */
  table: string | null;
  status: "abandoned" | "finished" | "playing" | "waiting";
  /**
   * The number of hands that have ended.
   */
  hand: number;
  hands: number;
  /**
   * Their names, in seat order. Computers take any seats after them.
   */
  members: string[];
  seats: ClubSeat[];
  /**
   * The rooms that have a finished hand. There is more than one only after a restore.
   */
  replays: string[];
}
export interface ClubSeat {
  seat: number;
  /**
   * The member's number, or null for a computer.
   */
  member: number | null;
  name: string;
  /**
   * Whether the member came.
   */
  seated: boolean;
  /**
   * Whether they came in time for the match to count in the standings.
   */
  counts: boolean;
  /**
   * Whether the match is finished, and counts as a win for this seat.
   */
  won: boolean;
  score: number;
  /**
   * The counters won or lost in this match, less any that a computer won for a member.
   */
  counters: number;
  /**
   * The counters that their leads gave away, or null until the match has been reviewed.
   */
  gave_away: number | null;
}
export interface Standing {
  /**
   * Members who tie share a place. It is null before a member's first match.
   */
  place: number | null;
  member: number;
  name: string;
  bot: boolean;
  removed: boolean;
  /**
   * Whether a member set these results apart, as 0.2.0 allowed.
   */
  disowned: boolean;
  /**
   * A rating runs from 0 to 100, and 50 is par.
   */
  rating: number | null;
  matches: number;
  wins: number;
  hands: number;
  /**
   * The counters won or lost in all.
   */
  counters: number;
  /**
   * The counters that their leads gave away, over all their reviewed hands.
   */
  gave_away: number | null;
  gave_away_a_hand: number | null;
}
export interface OrganisersAction {
  at: number;
  kind:
    "joining_link" | "new_link" | "reinstatement" | "removal" | "rename" | "season" | "television";
  member: number | null;
  /**
   * The member's name now, or the season's title.
   */
  name: string | null;
  /**
   * The name before a rename, unless the member has been removed or erased.
   */
  was: string | null;
}
export interface ClubInvitation {
  /**
   * It is null in a club from 0.2.0, until its organiser has sent an invite to `/invite`.
   */
  invite: string | null;
  /**
   * The television's key, which can ask for this and do nothing else.
   */
  television: string;
}
export interface Evening {
  evening: number;
  season: number;
  /**
   * The day on which its first round started, in UTC or in the `zone` that was asked for.
   */
  date: string;
  started_at: number;
  over: boolean;
  /**
   * How many members have a result.
   */
  players: number;
  /**
   * The names in first place, once the evening is over.
   */
  winners: string[];
  rounds: Round[];
  standings: Standing[];
}
export interface EveningOutline {
  evening: number;
  season: number;
  /**
   * The day on which its first round started, in UTC or in the `zone` that was asked for.
   */
  date: string;
  started_at: number;
  over: boolean;
  /**
   * How many members have a result.
   */
  players: number;
  /**
   * The names in first place, once the evening is over.
   */
  winners: string[];
}
export interface FirstReviewLine {
  status: "done" | "failed" | "no_worker" | "thinking";
  /**
   * The numbers of the hands reviewed so far.
   */
  hands: number[];
  seats: SeatReport[];
  leads: Lead[];
  /**
   * Leads made by a stand-in or by an earlier holder of the seat, which count for nobody.
   */
  by_others: Lead[];
  /**
   * The hands that this answer is about.
   */
  wanted: number[];
  /**
   * The number of the table's first finished hand.
   */
  first_hand: number;
  last_hand: number;
  /**
   * Enough of the public log to draw the leads. It starts at `opened`, and has gaps.
   */
  events: LoggedEvent[];
}
/**
 * Of the seat's last player. `dealing`, `choices` and `luck` add up to `result`.
 */
export interface SeatReport {
  seat: number;
  name: string;
  computer: string | null;
  /**
   * The choices of lead that this player made.
   */
  leads: number;
  /**
   * How many of their leads were the best, or too close to it to call a mistake.
   */
  found_best: number;
  gave_away: number;
  /**
   * The `n` of their worst mistakes, the worst first.
   */
  costliest: number[];
  /**
   * How many hands were dealt to this player and played by them alone. The rest is of those.
   */
  hands: number;
  /**
   * How many of them the seat dealt.
   */
  dealt: number;
  /**
   * The change in the seat's score.
   */
  result: number;
  /**
   * An even share of what the pots paid out, less what the seat paid to dress them.
   */
  dealing: number;
  /**
   * What the table's average player would have given away in as many leads, less `gave_away`.
   */
  choices: number;
  /**
   * The rest of `result`, which is owed to the cards and to how the others played.
   */
  luck: number;
}
/**
 * A choice of leads, judged on what its seat could see then.
 */
export interface Lead {
  /**
   * The number of its `played` event.
   */
  n: number;
  hand: number;
  seat: number;
  card: Card;
  best: Card;
  gave_away: number;
  mistake: boolean;
  /**
   * The cards that could have been led, the best first.
   *
   * @minItems 2
   * @maxItems 17
   */
  options: [Option, Option, ...Option[]];
  reason: Reason;
}
export interface Option {
  card: Card;
  /**
   * The counters that it should gain, from here to the end of the hand.
   */
  worth: number;
  /**
   * Whether it is clearly worse than the best.
   */
  mistake: boolean;
  /**
   * If it is a mistake, why the best is better. A worker may leave this out.
   */
  reason?: Reason | null;
}
export interface FoundedClub {
  invite: string;
  /**
   * A page's address, with the invite in its fragment.
   */
  link: string;
  club: string;
  /**
   * The organiser's key. The server keeps only the hashes of this and of the invite.
   */
  key: string;
  organiser_link: string;
  television_link: string;
  watch: string;
}
export interface Game {
  title: string;
  /**
   * How it differs from the others, in a line.
   */
  summary: string;
  /**
   * Each option's choices, with what they mean. The first is the default.
   */
  options: {
    [k: string]: {
      [k: string]: string;
    };
  };
  /**
   * The ranks, from low to high.
   */
  ranks: string;
  /**
   * The cards that win each pot. `*` stands for the reward suit.
   */
  pots: {
    [k: string]: string[];
  };
}
export interface Invitation {
  invite: string;
  /**
   * A page's address, with the invite in its fragment.
   */
  link: string;
}
export interface Lobby {
  games: {
    [k: string]: Game;
  };
  /**
   * The computers' levels, each with a line about it.
   */
  levels: {
    [k: string]: string;
  };
  starting_score: number;
  /**
   * How long an unfinished room waits, in milliseconds.
   */
  room_lasts: number;
  /**
   * How long a computer table outlasts its last connection, in milliseconds.
   */
  computer_table_lasts: number;
  /**
   * What links for other people start with.
   */
  site: string;
  /**
   * Whether those links work only on the host's own machine.
   */
  loopback_only: boolean;
  /**
   * Checks the signature on a log. Null until the lobby has reached its database.
   */
  public_key: string | null;
  /**
   * What `pip install` takes to get this host's popejoan.
   */
  source: string | null;
}
/**
 * What the holder of a key needs to know of their own place in a club.
 */
export interface Me {
  organiser: boolean;
  member: number | null;
  name: string | null;
  here: boolean;
  title: string;
  /**
   * The latest round's number, or 0 before the first.
   */
  round: number;
  now: number;
  /**
   * It changes whenever the club changes, or any field of this view other than `now`.
   */
  version: string;
  /**
   * The member's seat at their newest unfinished table of this evening.
   */
  seat: OwnSeat | null;
}
/**
 * Join this table with the member's key as both `key` and `invite`.
 */
export interface OwnSeat {
  round: number;
  round_of_evening: number;
  number: number;
  table: string;
  seat: number;
  status: "abandoned" | "finished" | "playing" | "waiting";
  seated: boolean;
}
export interface MembersEvening {
  evening: number;
  season: number;
  /**
   * The day on which its first round started, in UTC or in the `zone` that was asked for.
   */
  date: string;
  started_at: number;
  over: boolean;
  /**
   * How many members have a result.
   */
  players: number;
  /**
   * The names in first place, once the evening is over.
   */
  winners: string[];
  standing: Standing;
}
export interface MembersResults {
  member: number;
  name: string;
  /**
   * Those in which the member has a result, oldest first.
   */
  evenings: MembersEvening[];
}
export interface NewLink {
  invite: string;
  /**
   * A page's address, with the invite in its fragment.
   */
  link: string;
  /**
   * When the link was made. It works at once.
   */
  opens_at: number;
}
/**
 * The empty answer, for a key that may no longer see anything.
 */
export interface Nothing {}
export interface OpenedComputerTable {
  /**
   * Its id, which lets one watch and audit, never play.
   */
  table: string;
  /**
   * There is one for each person's seat. Seat 0 is the host's.
   */
  invites: SeatInvitation[];
  seed: number;
}
export interface SeatInvitation {
  invite: string;
  /**
   * A page's address, with the invite in its fragment.
   */
  link: string;
  seat: number;
}
export interface OpenedRoom {
  /**
   * Its id, which lets one watch and audit, never play.
   */
  table: string;
  /**
   * There is one for each person's seat. Seat 0 is the host's.
   */
  invites: SeatInvitation[];
  /**
   * The hash of the first hand's secret.
   */
  commitment: string;
  group: Invitation;
  /**
   * A link that seats nobody.
   */
  watch: string;
}
export interface Player {
  seat: number;
  name: string;
  /**
   * Its level, or null for a person.
   */
  computer: string | null;
  /**
   * The client has said that it is a program.
   */
  bot?: true;
}
export interface Refusal {
  code: RefusalCode;
  reason: RefusalReason;
  /**
   * For people, in English. Its words may change.
   */
  message: string;
}
/**
 * The totals so far, and only the leads that are new.
 */
export interface ReviewLine {
  status: "done" | "failed" | "no_worker" | "thinking";
  /**
   * The numbers of the hands reviewed so far.
   */
  hands: number[];
  seats: SeatReport[];
  leads: Lead[];
  /**
   * Leads made by a stand-in or by an earlier holder of the seat, which count for nobody.
   */
  by_others: Lead[];
}
export interface Season {
  season: number;
  title: string;
  over: boolean;
  /**
   * The names in first place, once the season is over.
   */
  champions: string[];
  evenings: EveningOutline[];
  standings: Standing[];
}
export interface SeasonOutline {
  season: number;
  title: string;
  over: boolean;
  /**
   * The names in first place, once the season is over.
   */
  champions: string[];
}
export interface Seasons {
  /**
   * Oldest first.
   */
  seasons: SeasonOutline[];
}
/**
 * What anyone with a table's id may know of it.
 */
export interface Summary {
  table: string;
  kind: "computer" | "room";
  title: string | null;
  game: string;
  forced: "automatic" | "manual";
  /**
   * The number of hands in the match, or null if it is played to the usual score.
   */
  hands: number | null;
  status: "expired" | "finished" | "playing" | "waiting";
  is_rematch: boolean;
  in_club: boolean;
  rematch_called: boolean;
  /**
   * The table at which the match goes on, after a restore.
   */
  carried_on: string | null;
  commitment: string | null;
  seats: number;
  /**
   * The player in each seat, or null for an empty seat.
   */
  players: (Player | null)[];
  /**
   * For each seat that a key holds, the first 8 hex digits of that key's SHA-256.
   */
  key_hints: (string | null)[];
  /**
   * The seats that a person took over from a computer during the match.
   */
  latecomers: number[];
  /**
   * The number of the latest hand, or 0 before the first.
   */
  hand: number;
  scores: number[];
  turn: Turn | null;
  winners: number[];
  expires_at: number | null;
}
export interface Token {
  /**
   * Stands for the password, until that or the host's signing key changes.
   */
  token: string;
}
