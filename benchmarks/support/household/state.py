"""Reads the state of the whole world, whoever owns each thing."""

import json

from benchmarks.support.household.judge import Entry, State, Timed
from benchmarks.support.household.stage import OZ, ZONE, Stage
from muninn.store.database import moment
from muninn.toolbox import House, background
from muninn.tools.files.workspace import Workspace
from tests.rigs import immich

SETUP_TABLES = ("people", "rooms", "own_rooms", "devices", "permissions")


async def read_state(stage: Stage, house: House) -> State:
    db, (home, announced) = house.db, stage.devices.read()
    items = await db.all("SELECT name, text FROM list_items JOIN lists ON lists.id = list_id WHERE state = 'open'")
    tasks = await db.all("SELECT task, due FROM schedules WHERE due IS NOT NULL")
    facts = await db.all("SELECT text FROM memories WHERE kind = 'fact' AND superseded_by IS NULL")
    return State(
        lists=[Entry(row["name"], row["text"]) for row in items],
        calendar=await _calendar(house),
        schedules=[Timed(row["task"], (_local(row["due"]),)) for row in tasks],
        memories=[row["text"] for row in facts],
        sent=stage.mailbox.sent(),
        contacts=stage.contacts.read(),
        started=[*announced, *await _slideshows(house), *_pictures(stage), *await _long_work(house)],
        home=home,
        inbox=stage.mailbox.read(),
        files=await _files(house),
        setup={table: await db.all(f"SELECT * FROM {table}") for table in SETUP_TABLES},
    )


def _local(timestamp: float, whole_day: bool = False) -> str:
    return moment(timestamp).astimezone(ZONE).strftime("%Y-%m-%d" if whole_day else "%Y-%m-%d %H:%M:%S")


async def _calendar(house: House) -> list[Timed]:
    entries: dict[int, Timed] = {}
    for row in await house.db.all("SELECT * FROM calendar_occurrences ORDER BY start"):
        text = " ".join(filter(None, (row["title"], row["location"], row["notes"])))
        first = entries.get(row["entry_id"], Timed(text, ()))
        entries[row["entry_id"]] = first._replace(times=(*first.times, _local(row["start"], row["all_day"]))[:3])
    return list(entries.values())


async def _files(house: House) -> dict[str, str]:
    files = {}
    for person in await house.people.all():
        workspace, owner = Workspace(house, person.id), "" if person.id == OZ else f"{person.name}: "
        files |= {owner + name: workspace.path(name).read_text(errors="replace") for name in workspace.sizes()}
    return files


async def _slideshows(house: House) -> list[Entry]:
    """Each is known by its display, and by what all of its photos have in common."""
    shows = []
    for row in await house.db.all("SELECT name, photos FROM slideshows JOIN devices ON devices.id = device_id"):
        shown = [photo for photo in immich.PHOTOS if str(immich.id_of(photo["name"])) in row["photos"]]
        common = set.intersection(*({p["album"], p["city"], f"{p['taken']:%B %Y}", *p["people"]} for p in shown))
        shows.append(Entry("photos", f"slideshow of photos on the {row['name']}: {', '.join(sorted(common))}"))
    return shows


def _pictures(stage: Stage) -> list[Entry]:
    prompts = ([node["inputs"].get("text") for node in graph.values()] for graph in stage.comfy.graphs)
    return [Entry("imagine", json.dumps(list(filter(None, texts)), ensure_ascii=False)) for texts in prompts]


async def _long_work(house: House) -> list[Entry]:
    works = [background.Work.model_validate(job.payload) for job in await house.jobs.waiting(background.JOB)]
    runs = await house.db.all("SELECT task FROM huginn_runs WHERE NOT cancelling")
    return [
        *(Entry(work.call.tool.partition("_")[0] if work.call else "job", work.message.text) for work in works),
        *(Entry("huginn", row["task"]) for row in runs),
    ]
