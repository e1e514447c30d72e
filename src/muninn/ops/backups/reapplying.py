"""Taking from a restored household everything that was erased or revoked after its backup."""

import json
from collections import defaultdict

from muninn.household.revocations import Kind
from muninn.ops.backups.ledger import Entry, Ledger
from muninn.ops.belongings import ERASE_BELONGINGS
from muninn.ops.people import ERASURE, TIME_TO_EXPORT
from muninn.store.database import moment
from muninn.toolbox import House, Role
from muninn.toolbox.policy import set_permission
from muninn.tools.memory.base import memories

_DELETIONS: dict[str, str] = {
    Kind.PERSON: "DELETE FROM people WHERE id = ?",
    Kind.DEVICE: "DELETE FROM devices WHERE id = ?",
    Kind.HANDLE: "DELETE FROM handles WHERE number = ?",
    Kind.CREDENTIAL: "DELETE FROM credentials WHERE id = ?",
    Kind.VOICEPRINT: "DELETE FROM voiceprints WHERE person_id = ?",
}


async def reapply(house: House, ledger: Ledger) -> int:
    """Gives how many of the ledger's entries were news to this house."""
    db = house.db
    async with db.transaction():
        applied = {row["id"] for row in await db.all("SELECT id FROM revocations")}
        later = [entry for entry in ledger.entries if entry.id not in applied]
        await _forget(house, [entry for entry in later if entry.kind == Kind.MEMORY])
        for entry in {(entry.kind, entry.subject): entry for entry in later}.values():  # the last word on each
            await _apply(house, entry)
        await house.part(memories).scrub()
        await db.execute("DELETE FROM revocations")  # the triggers have noted it all anew, under today's date
        for entry in ledger.entries:
            await db.insert("revocations", **entry.model_dump())
        own = (await db.read(Ledger.of)).counters
        for table, highest in ledger.counters.items():
            await db.execute("DELETE FROM sqlite_sequence WHERE name = ?", table)
            await db.insert("sqlite_sequence", name=table, seq=max(highest, own.get(table, 0)))
    await house.jobs.run_now(ERASE_BELONGINGS)
    return len(later)


async def _forget(house: House, entries: list[Entry]) -> None:
    """The ledger has only numbers. The words whose copies must go come from the backup itself."""
    texts = defaultdict[int, list[str]](list)
    for entry in entries:
        if row := await house.db.one("SELECT text FROM memories WHERE id = ?", entry.subject):
            texts[int(entry.value or 0)].append(row["text"])
    ids = json.dumps([entry.subject for entry in entries])
    await house.db.execute("DELETE FROM memories WHERE id IN (SELECT value FROM json_each(?))", ids)
    for person_id, theirs in texts.items():
        for feature in house.toolbox.features.values():
            for erase in feature.on_forget:
                await erase(house, person_id, theirs)


async def _apply(house: House, entry: Entry) -> None:
    db, subject = house.db, entry.subject
    match entry.kind:
        case kind if kind in _DELETIONS:
            await db.execute(_DELETIONS[kind], subject)
        case Kind.PERSON_ROLE:
            await db.execute("UPDATE people SET role = ? WHERE id = ?", entry.value, subject)
            if entry.value == Role.UNKNOWN:  # they were leaving, and their week runs on
                due = moment(entry.at) + TIME_TO_EXPORT
                await house.jobs.add(ERASURE, {"person": subject}, key=f"{ERASURE}:{subject}", due=due)
        case Kind.DEVICE_ROLE:
            await db.execute("UPDATE devices SET role = ? WHERE id = ?", entry.value, subject)
        case Kind.PERMISSION:
            role, target = str(subject).split(maxsplit=1)
            await set_permission(db, Role(role), target, None if entry.value is None else bool(entry.value))
        case Kind.SHARING if not entry.value:
            for row in await db.all("SELECT id, owner_id FROM memories WHERE id = ?", subject):
                await house.part(memories).set_shared(row["owner_id"], row["id"], False)
