"""A workspace goes into its owner's export, and goes when they do."""

import shutil
from asyncio import to_thread
from base64 import b64encode
from datetime import timedelta

from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.toolbox import House
from muninn.tools.files.actions import capability
from muninn.tools.files.workspace import Workspace, workspace_folder

VERSIONS_LAST = timedelta(days=1)


@capability.on_erase
async def erase_workspace(house: House, person_id: int) -> None:
    await to_thread(shutil.rmtree, workspace_folder(house, person_id))


@capability.job("expire_file_versions", every=timedelta(hours=6))
async def expire_versions(house: House, _job: Job) -> None:
    await house.db.execute("DELETE FROM file_versions WHERE at < ?", house.now() - VERSIONS_LAST)


@capability.on_export
async def export(house: House, person: Person) -> list[dict[str, str]]:
    return await to_thread(_everything, house, person.id) if person.id else []


def _everything(house: House, person_id: int) -> list[dict[str, str]]:
    folder = workspace_folder(house, person_id)
    names = Workspace(house, person_id).sizes()
    return [{"name": name, "base64": b64encode((folder / name).read_bytes()).decode()} for name in names]
