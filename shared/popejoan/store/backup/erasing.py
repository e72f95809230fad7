"""Making a store's erasures again in the logs that a backup brings back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec
from eventsourcing.persistence import StoredEvent

from popejoan.log.events import erased_member, erased_name
from popejoan.store.erasures import DELETED, Erasure, Fields, after_erasure
from popejoan.store.mapper import DAMAGED

_NAMING_KEYS = frozenset({"opened", "seated", "reseated", "member_joined", "link_used"})


class Erasures:
    """All that are known, for applying to the logs of a backup."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, ...], Erasure] = {}
        self._by_key = defaultdict[str, list[Erasure]](list)

    def __iter__(self) -> Iterator[Erasure]:
        return iter(self._known.values())

    def add(self, erasures: Iterable[Erasure]) -> None:
        for erasure in erasures:
            if self._known.setdefault(erasure[:3], erasure) is erasure and erasure.topic != DELETED:
                for key in erasure.keys.split() or [erasure.log]:
                    self._by_key[key].append(erasure)

    def applied_to(self, log: list[StoredEvent]) -> list[StoredEvent]:
        """A whole log, with each erasure that it is too old to have."""
        for erasure in dict.fromkeys(self._reaching(log)):
            made, after = (erasure.topic, erasure.state.encode()), list(log)
            if any((each.topic, each.state) == made for each in log):
                continue
            for index, event in enumerate(log):
                with suppress(*DAMAGED):  # A damaged event must not stop a restore.
                    after[index] = after_erasure(event, erasure)
            if after != log:
                last = log[-1]
                log = [*after, StoredEvent(last.originator_id, last.originator_version + 1, *made)]
        return log

    def _reaching(self, log: list[StoredEvent]) -> Iterator[Erasure]:
        """Each erasure that concerns a log, as it would have been made there."""
        yield from self._by_key.get(str(log[0].originator_id), ())
        for event in (each for each in log if self._by_key and each.topic in _NAMING_KEYS):
            with suppress(*DAMAGED):
                fields = msgspec.json.decode(event.state)
                for key in (fields.get("key"), fields.get("club"), *fields.get("invites", ())):
                    for erasure in self._by_key.get(key, ()):
                        yield from _as_made_at(erasure, event.topic, fields)


def _as_made_at(erasure: Erasure, topic: str, fields: Fields) -> Iterator[Erasure]:
    """`fields` are of an event that has one of the erasure's keys."""
    if "title" in erasure.topic:
        if topic != "opened":
            return
        made, state = "title_erased", {}
    elif topic == "opened":
        # A key that is a room's invite comes from an earlier room, and so may its person's chat.
        keys, invites = erasure.keys.split(), enumerate(fields.get("invites", ()))
        if (seat := next((seat for seat, invite in invites if invite in keys), None)) is None:
            return
        made, state = "earlier_chat_erased", {"seat": seat, "name": erased_name(seat)}
    elif "seat" in fields:
        made, state = "erased", {"seat": fields["seat"], "name": erased_name(fields["seat"])}
    else:
        member = fields["member"]
        made, state = "member_erased", {"member": member, "name": erased_member(member)}
    at = msgspec.json.decode(erasure.state)["at"]
    yield erasure._replace(topic=made, state=msgspec.json.encode(state | {"at": at}).decode())
