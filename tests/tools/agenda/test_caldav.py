"""Against a real Radicale. The phone is the `caldav` library."""

from datetime import timedelta
from uuid import uuid4

import caldav
import pytest

from muninn.errors import MuninnError
from muninn.ops.operations import perform
from muninn.tools.calendar.sync import sync_all
from tests.rigs.radicale import radicale
from tests.support import ADA
from tests.tools.agenda import FILES, IN_FILES, event, imported, listed

pytestmark = pytest.mark.dav
DENTIST = "I have a dentist appointment Tuesday at 3"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with radicale(tmp_path_factory.mktemp("radicale")) as server:
        yield server


@pytest.fixture
def connect(house, server):
    async def connect(who="Oz", name=None, **form):
        account = {"url": server.url, "username": who.lower(), "password": "pw"}
        calendar = None if name else caldav.DAVClient(**account).principal().make_calendar(name := uuid4().hex)
        await perform(house, "doctor.connect", who, {"name": "calendar", "values": account | {"calendar": name} | form})
        return calendar

    return connect


async def sync(house):
    return [problem for mirror in await sync_all(house) for problem in mirror.problems]


def titles(calendar):
    return sorted(str(each.icalendar_component["SUMMARY"]) for each in calendar.events())


def rename(calendar, old, new):
    [found] = [each for each in calendar.events() if old in each.data]
    found.data = found.data.replace(old, new)
    found.save()


async def test_changes_travel_both_ways(house, say, call, connect):
    phone = await connect()
    await say(DENTIST)
    await say("remind me to stretch at 5pm")
    swim = phone.add_event(event())
    await house.jobs.run_due()
    assert titles(phone) == ["Swim", "dentist appointment"]
    assert (await call("calendar_find", what="swim")).receipt.outside

    rename(phone, "dentist appointment", "Orthodontist")
    swim.delete()
    assert await sync(house) == []
    assert await listed(house) == ["03-10T17:00 stretch", "03-16T15:00 Orthodontist"]
    await say("move the orthodontist to 4pm")
    await house.jobs.run_due()
    assert phone.events()[0].icalendar_component.start.hour == 16
    await say("cancel the orthodontist")
    await house.jobs.run_due()
    assert titles(phone) == []
    await say("undo")
    await house.jobs.run_due()
    assert titles(phone) == ["Orthodontist"]


@pytest.mark.parametrize("maker", IN_FILES)
async def test_other_programs_events_survive_the_round_trip(house, connect, maker):
    await imported(house, (FILES / f"{maker}.ics").read_text("utf-8"))
    phone = await connect()
    assert await sync(house) == []
    for each in phone.events():
        await imported(house, each.data, "Ada")
    assert await listed(house, "Ada") == IN_FILES[maker]
    await perform(house, "calendar.disconnect", "Oz", {})
    await connect(name=phone.get_display_name())
    assert await sync(house) == []
    assert await listed(house) == IN_FILES[maker]


async def test_an_outage_queues_the_push(house, say, connect, server, clock):
    phone = await connect()
    phone.add_event(event())
    await sync(house)
    server.stop()
    try:
        await say(DENTIST)
        await house.jobs.run_due()
        assert "cannot reach" in (await sync(house))[0]
        assert len(await listed(house)) == 2
    finally:
        server.start()
    clock.time += timedelta(minutes=5)
    await house.jobs.run_due()
    assert titles(phone) == ["Swim", "dentist appointment"]


async def test_a_conflict_keeps_both_versions(house, say, connect, inbox):
    phone = await connect()
    await say(DENTIST)
    await sync(house)
    rename(phone, "dentist appointment", "Hygienist")
    await say("move the dentist to 4pm")
    await house.jobs.run_due()
    assert await listed(house) == ["03-16T15:00 Hygienist", "03-16T16:00 dentist appointment (Muninn's version)"]
    assert len(titles(phone)) == 2
    assert "I kept both" in inbox.texts[0]


async def test_an_emptied_or_missing_calendar_deletes_nothing(house, say, connect):
    phone = await connect()
    swim = phone.add_event(event())
    await sync(house)
    swim.delete()
    assert "suddenly empty" in (await sync(house))[0]
    await say(DENTIST)
    assert await sync(house) + await sync(house) == []
    phone.delete()
    assert "404" in (await sync(house))[0]
    assert len(await listed(house)) == 2


async def test_a_private_event_goes_only_to_its_owners_calendar(house, say, connect):
    family, adas = await connect(family="yes"), await connect("Ada")
    await say(DENTIST)
    await say("add ring fitting Friday at 2 to my calendar", ADA)
    for said, where in [("share that", family), ("keep that private", adas)]:
        await say(said, ADA)
        await sync(house)
        assert titles(where) == titles(family) + titles(adas) == ["ring fitting"]
    with pytest.raises(MuninnError, match="already connected"):
        await connect(name=family.get_display_name())


async def test_an_account_is_tested_before_it_is_saved(house, connect):
    secrets = house.config.home / "secrets.toml"
    with pytest.raises(MuninnError, match="refused the user name or password"):
        await connect(password="wrong")
    with pytest.raises(MuninnError, match="Choose one with --calendar"):
        await connect(name="nowhere")
    assert "calendar" not in secrets.read_text()
    await connect()
    assert "pw" in house.config.secrets()
    assert secrets.stat().st_mode & 0o077 == 0
