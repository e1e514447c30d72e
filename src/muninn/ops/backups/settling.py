"""Closing the business that was open when a backup was made. It has been done since, and must not be done twice."""

from dataclasses import replace

from muninn.ops.belongings import ERASE_BELONGINGS
from muninn.ops.people import ERASURE
from muninn.toolbox import House
from muninn.tools.calendar import store as calendar
from muninn.tools.schedule import store as schedules

_HARMLESS_JOBS = (ERASURE, ERASE_BELONGINGS, "summarise", "memory.", calendar.RING_JOB, schedules.JOB)
"""Beginnings of kinds. Any other job is dropped, and the recurring ones are added again when the server starts."""
_OPEN_BUSINESS = {
    "approvals",
    "restarts",
    "open_house",
    "huginn_orders",
    "matrix_position",
    "matrix_inbox",
    "matrix_invitations",
    "matrix_traces",
    "matrix_owed",
}


async def settle(house: House) -> None:
    db, now = house.db, house.now()
    async with db.transaction():
        for job in await db.all("SELECT key, kind FROM jobs"):
            if not job["kind"].startswith(_HARMLESS_JOBS):
                await house.jobs.cancel(job["key"])
        for table in _OPEN_BUSINESS & {row["name"] for row in await db.all("SELECT name FROM sqlite_schema")}:
            await db.execute(f"DELETE FROM {table}")
        await db.execute("UPDATE conversations SET pending = '{}'")
        for entry in await calendar.entries(house, "next_ring <= ?", now):
            await calendar.save(house, replace(entry, next_ring=None), now)
        for row in await db.all("SELECT id FROM schedules WHERE due <= ?", now):
            if schedule := await schedules.get(db, row["id"]):
                following = await schedule.next_after(now)
                await (
                    schedules.set_due(house, schedule, following) if following else schedules.remove(house, schedule)
                )


def drop_matrix_device(house: House) -> bool:
    """Old encryption state must never be used twice. The cross-signing identity stays, and will vouch for a new device."""
    stores = list(house.config.home.glob("matrix/device-*"))
    for store in stores:
        store.unlink()
    return bool(stores)
