"""The schema. These statements also bring the database of any earlier version up to date.

The database itself holds four rules. An event must follow on from the last of its log, so nothing
can be appended to a log that was deleted, or cut short by a restore. After `restored`, a room can
only be carried on, whatever a process still holds in memory. Deleting a table deletes its events.
And a room's milestones, its deletion included, enter the outbox in the transaction that makes them.
"""

VERSION = 6
"""Raise it with any change below. A database that is marked with a lower one is run through all."""

MILESTONES = (
    "opened",
    "seated",
    "player_changed",
    "vacated",
    "hand_ended",
    "match_ended",
    "reviewed",
    "restored",
    "expired",
    "erased",
    "title_erased",
)

_TABLES = (
    """CREATE TABLE IF NOT EXISTS tables (
        id {id} PRIMARY KEY,
        kind text NOT NULL,
        status text NOT NULL DEFAULT 'open',
        deadline bigint,
        ended bigint
    )""",
    "CREATE INDEX IF NOT EXISTS tables_deadline ON tables (deadline) WHERE deadline IS NOT NULL",
    "CREATE INDEX IF NOT EXISTS tables_ended ON tables (ended, id) WHERE ended IS NOT NULL",
    """CREATE TABLE IF NOT EXISTS stored_events (
        originator_id {id} NOT NULL {cascade},
        originator_version bigint NOT NULL,
        topic text NOT NULL,
        state {bytes} NOT NULL,
        PRIMARY KEY (originator_id, originator_version)
    ) {options}""",
    "CREATE TABLE IF NOT EXISTS store_identity (id int PRIMARY KEY, identity text NOT NULL)",
    "CREATE TABLE IF NOT EXISTS uptime (started bigint NOT NULL, ended bigint NOT NULL)",
    "CREATE TABLE IF NOT EXISTS host_keys (number int PRIMARY KEY, private_key text NOT NULL)",
    """CREATE TABLE IF NOT EXISTS reviews (
        table_id {id} NOT NULL,
        hand int NOT NULL,
        review text NOT NULL,
        PRIMARY KEY (table_id, hand)
    )""",
    "CREATE TABLE IF NOT EXISTS club_rooms (room {id} PRIMARY KEY, club {id} NOT NULL)",
    "CREATE INDEX IF NOT EXISTS club_rooms_club ON club_rooms (club)",
    """CREATE TABLE IF NOT EXISTS jobs (
        kind text NOT NULL,
        subject {id} NOT NULL,
        club text NOT NULL DEFAULT '',
        holder text NOT NULL DEFAULT '',
        since bigint NOT NULL DEFAULT 0,
        free_at bigint NOT NULL DEFAULT 0,
        PRIMARY KEY (kind, subject)
    )""",
    """CREATE TABLE IF NOT EXISTS erasures (
        log {id} NOT NULL,
        topic text NOT NULL,
        state text NOT NULL,
        until bigint NOT NULL,
        keys text NOT NULL,
        PRIMARY KEY (log, topic, state)
    )""",
    """CREATE TABLE IF NOT EXISTS snapshots (
        log {id} PRIMARY KEY,
        n bigint NOT NULL,
        format int NOT NULL,
        state text NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS outbox (
        id {serial} PRIMARY KEY,
        table_id {id} NOT NULL,
        n bigint NOT NULL,
        type text NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS feed (
        position bigint PRIMARY KEY,
        numbered_at bigint NOT NULL,
        table_id {id} NOT NULL,
        n bigint NOT NULL,
        type text NOT NULL
    ) {options}""",
    """CREATE TABLE IF NOT EXISTS feed_state (
        id int PRIMARY KEY,
        epoch text NOT NULL,
        forgotten bigint NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS tracking (
        application_name text PRIMARY KEY,
        notification_id bigint
    )""",
    """CREATE TABLE IF NOT EXISTS listing (
        table_id {id} PRIMARY KEY,
        n bigint NOT NULL,
        opened_at bigint NOT NULL,
        status text NOT NULL,
        names text NOT NULL,
        room text NOT NULL
    )""",
    "CREATE INDEX IF NOT EXISTS listing_opened ON listing (opened_at, table_id)",
)

# The empty topic is that of the row which `delete_log` adds for a moment.
_MAY_FOLLOW_RESTORED = (
    "restored",
    "carried_on",
    "erased",
    "earlier_chat_erased",
    "title_erased",
    "",
)
_INTO_OUTBOX = "INSERT INTO outbox (table_id, n, type)"
_DELETED = f"""{_INTO_OUTBOX}
    SELECT old.id, head + {{step}}, 'deleted' FROM (
        SELECT max(originator_version) AS head FROM stored_events WHERE originator_id = old.id
    ) AS log WHERE old.kind = 'room' AND head IS NOT NULL;
    DELETE FROM club_rooms WHERE club = old.id;
    DELETE FROM snapshots WHERE log = old.id;
    DELETE FROM reviews WHERE table_id = old.id;"""

_PREVIOUS = """SELECT topic FROM stored_events
    WHERE originator_id = new.originator_id AND originator_version = new.originator_version - 1"""
SQLITE_TRIGGERS = {
    "follow_on": f"""BEFORE INSERT ON stored_events
        WHEN new.originator_version > 1 AND NOT EXISTS ({_PREVIOUS})
        BEGIN SELECT raise(ABORT, 'an event must follow on from the last of its log'); END""",
    "after_restored": f"""BEFORE INSERT ON stored_events
        WHEN new.topic NOT IN {_MAY_FOLLOW_RESTORED} AND 'restored' = ({_PREVIOUS})
        BEGIN SELECT raise(ABORT, 'a restored room can only be carried on'); END""",
    "milestone": f"""AFTER INSERT ON stored_events
        WHEN new.topic IN {MILESTONES}
        AND 'room' = (SELECT kind FROM tables WHERE id = new.originator_id)
        BEGIN {_INTO_OUTBOX} VALUES (new.originator_id, new.originator_version, new.topic); END""",
    "delete_log": f"BEFORE DELETE ON tables BEGIN {_DELETED.format(step=1)} END",
}

SQLITE = (
    *(
        sql.format(
            id="text",
            bytes="blob",
            serial="integer",
            cascade="REFERENCES tables ON DELETE CASCADE",
            options="WITHOUT ROWID",
        )
        for sql in _TABLES
    ),
    *(f"DROP TRIGGER IF EXISTS {name}" for name in SQLITE_TRIGGERS),
    *(f"CREATE TRIGGER {name} {body}" for name, body in SQLITE_TRIGGERS.items()),
    f"PRAGMA user_version = {VERSION}",
)

_TRIGGER = "RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT"

POSTGRES = (
    *(
        sql.format(
            id='text COLLATE "C"',
            bytes="bytea",
            serial="bigint GENERATED ALWAYS AS IDENTITY",
            cascade="",  # A foreign key locks a row for each event: a third of a commit's cost.
            options="",
        )
        for sql in _TABLES
    ),
    "ALTER TABLE stored_events DROP CONSTRAINT IF EXISTS stored_events_originator_id_fkey",
    f"""CREATE OR REPLACE FUNCTION follow_on() {_TRIGGER} AS $$
    DECLARE
        broken boolean;
        any_milestone boolean;
    BEGIN
        SELECT
            bool_or(new_head <> head + events OR head > 0 AND (
                SELECT topic <> 'restored' OR may_follow_restored
                FROM stored_events WHERE originator_id = id AND originator_version = head
            ) IS NOT true),
            bool_or(has_milestone)
        INTO broken, any_milestone
        FROM (
            SELECT originator_id, min(originator_version) - 1, max(originator_version), count(*),
                bool_or(topic IN {_MAY_FOLLOW_RESTORED}), bool_or(topic IN {MILESTONES})
            FROM added GROUP BY originator_id
        ) AS logs (id, head, new_head, events, may_follow_restored, has_milestone);
        IF broken THEN
            RAISE 'an event must follow on from the last of its log' USING ERRCODE = '23514';
        ELSIF any_milestone THEN
            {_INTO_OUTBOX} SELECT originator_id, originator_version, topic FROM added
            WHERE CASE WHEN topic IN {MILESTONES}
                THEN 'room' = (SELECT kind FROM tables WHERE id = originator_id) END
            ORDER BY 1, 2;
        END IF;
        RETURN NULL;
    END $$""",
    "DROP TRIGGER IF EXISTS follow_on ON stored_events",
    """CREATE TRIGGER follow_on AFTER INSERT ON stored_events REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION follow_on()""",
    f"""CREATE OR REPLACE FUNCTION delete_log() {_TRIGGER} AS $$
    BEGIN
        -- Taking the next number waits for an append that is under way, and holds up later ones.
        LOOP
            INSERT INTO stored_events
            SELECT old.id, coalesce(max(originator_version), 0) + 1, '', ''
            FROM stored_events WHERE originator_id = old.id
            ON CONFLICT DO NOTHING;
            EXIT WHEN FOUND;
        END LOOP;
        {_DELETED.format(step=0)}
        DELETE FROM stored_events WHERE originator_id = old.id;
        RETURN NULL;
    END $$""",
    "DROP TRIGGER IF EXISTS delete_log ON tables",
    "CREATE TRIGGER delete_log AFTER DELETE ON tables FOR EACH ROW EXECUTE FUNCTION delete_log()",
    f"COMMENT ON TABLE stored_events IS 'popejoan schema {VERSION}'",
)

RENAMED_FOLLOWERS = {"clubs": "results", "reviews": "to_review"}
"""Schema 5's followers kept their work in two tables, which stay for as long as its processes run.
Today's followers take over from the same places under new names, so neither misses the other's."""

_FROM_5 = (
    # The places are copied first, so that any work which is noted meanwhile comes after them.
    *(
        f"""INSERT INTO tracking SELECT '{new}', notification_id FROM tracking
        WHERE application_name = '{old}' ON CONFLICT DO NOTHING"""
        for old, new in RENAMED_FOLLOWERS.items()
    ),
    """INSERT INTO jobs (kind, subject, club) SELECT 'review', table_id, club FROM unreviewed
    UNION SELECT 'result', room, club FROM club_backlog WHERE true ON CONFLICT DO NOTHING""",
)


def upgrade(statements: tuple[str, ...], version: int) -> tuple[str, ...]:
    return (*statements, *_FROM_5) if version == 5 else statements
