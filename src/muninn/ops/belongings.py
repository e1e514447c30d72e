"""Erasing what a removed person left outside the database."""

from muninn.jobs.queue import Job
from muninn.toolbox import Feature, House

ERASE_BELONGINGS = "erase_belongings"

# The job is queued in the transaction that removes the person, so no crash or restore comes between the two.
MIGRATIONS = [
    f"""CREATE TRIGGER belongings_follow_person AFTER DELETE ON people BEGIN
        INSERT INTO jobs (key, kind, due, payload, version)
        VALUES ('{ERASE_BELONGINGS}:' || old.id, '{ERASE_BELONGINGS}', 0, json_object('person', old.id), '');
    END"""
]

feature = Feature("belongings", migrations=MIGRATIONS)


@feature.job(ERASE_BELONGINGS)
async def erase(house: House, job: Job) -> None:
    for each in house.toolbox.features.values():
        for hook in each.on_erase:
            await hook(house, job.payload["person"])
