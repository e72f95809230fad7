"""The schema. These statements also bring the database of any earlier version up to date.

`stored_events` has the columns that the `eventsourcing` recorders expect. The database itself
holds three rules. An event must follow on from the last of its log, so nothing can be appended to
a log that was deleted, or cut short by a restore. After `restored`, a room can only be carried on,
whatever a process still holds in memory. And deleting a table deletes its events.
"""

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
)

_MAY_FOLLOW_RESTORED = "('restored', 'carried_on', '')"  # The last is `delete_log`'s.

SQLITE = (
    *(
        sql.format(
            id="text",
            bytes="blob",
            cascade="REFERENCES tables ON DELETE CASCADE",
            options="WITHOUT ROWID",
        )
        for sql in _TABLES
    ),
    """CREATE TRIGGER IF NOT EXISTS follow_on BEFORE INSERT ON stored_events
    WHEN new.originator_version > 1 AND NOT EXISTS (
        SELECT 1 FROM stored_events
        WHERE originator_id = new.originator_id AND originator_version = new.originator_version - 1
    )
    BEGIN SELECT raise(ABORT, 'an event must follow on from the last of its log'); END""",
    f"""CREATE TRIGGER IF NOT EXISTS after_restored BEFORE INSERT ON stored_events
    WHEN new.topic NOT IN {_MAY_FOLLOW_RESTORED} AND 'restored' = (
        SELECT topic FROM stored_events
        WHERE originator_id = new.originator_id AND originator_version = new.originator_version - 1
    )
    BEGIN SELECT raise(ABORT, 'a restored room can only be carried on'); END""",
)

POSTGRES_VERSION = 3
"""Raise it with any change below. A database that is marked with a lower one is run through all."""

_TRIGGER = "RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT"

# No foreign key here: it would lock a row for each event, which is a third of a commit's cost.
POSTGRES = (
    *(sql.format(id='text COLLATE "C"', bytes="bytea", cascade="", options="") for sql in _TABLES),
    "ALTER TABLE stored_events DROP CONSTRAINT IF EXISTS stored_events_originator_id_fkey",
    f"""CREATE OR REPLACE FUNCTION follow_on() {_TRIGGER} AS $$
    BEGIN
        PERFORM FROM (
            SELECT originator_id, min(originator_version) - 1, max(originator_version), count(*),
                bool_or(topic IN {_MAY_FOLLOW_RESTORED})
            FROM added GROUP BY originator_id
        ) AS logs (id, head, new_head, events, may_follow_restored)
        WHERE new_head <> head + events OR head > 0 AND (
            SELECT topic <> 'restored' OR may_follow_restored
            FROM stored_events WHERE originator_id = id AND originator_version = head
        ) IS NOT true;
        IF FOUND THEN
            RAISE 'an event must follow on from the last of its log' USING ERRCODE = '23514';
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
        DELETE FROM stored_events WHERE originator_id = old.id;
        RETURN NULL;
    END $$""",
    "DROP TRIGGER IF EXISTS delete_log ON tables",
    "CREATE TRIGGER delete_log AFTER DELETE ON tables FOR EACH ROW EXECUTE FUNCTION delete_log()",
    f"COMMENT ON TABLE stored_events IS 'popejoan schema {POSTGRES_VERSION}'",
)
