import re
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.errors import MuninnError
from muninn.ops.operations import perform
from muninn.tools.calendar import editing, store
from tests.support import NOW, ZONE
from tests.tools.agenda import FILES, IN_FILES, event, imported, listed


@pytest.mark.parametrize("maker", IN_FILES)
async def test_a_file_imports_whole_and_once_and_survives_an_export(house, maker):
    text = (FILES / f"{maker}.ics").read_text("utf-8")
    assert (await imported(house, text))["left_out"] == []
    assert (await imported(house, text))["summary"].startswith("0 events added")
    await imported(house, await perform(house, "calendar.export_file", "Oz", {}), "Ada")
    assert await listed(house) == await listed(house, "Ada") == IN_FILES[maker]


async def test_imported_events_keep_only_their_own_alarms(house, clock, inbox):
    for maker in IN_FILES:
        await imported(house, (FILES / f"{maker}.ics").read_text("utf-8"))
    clock.time = NOW.replace(day=24, hour=8)
    await house.jobs.run_due()
    assert [text[:22] for text in inbox.texts] == ["⏰ Reminder: School run"]


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (event("RRULE:FREQ=SECONDLY"), "too often"),
        (event("RRULE:FREQ=DAILY;BYHOUR=1,2,3,4;BYMINUTE=" + ",".join(map(str, range(60)))), "too often"),
        (event("RRULE:FREQ=HOURLY", start="DTSTART:19000101T000000Z"), "too often"),
        (event("RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"), "matches no day"),
        (event("RRULE:FREQ=DAILY;INTERVAL=0"), "(?i)interval"),
        (event(start="DTSTART:20270231T090000Z"), "DTSTART"),
        (event(start="X-NOTHING:1"), "no start"),
        (event(start="DTSTART;TZID=Mars/Olympus:20270315T090000"), "Mars/Olympus"),
    ],
    ids=range(8),
)
async def test_a_broken_event_is_named_and_the_rest_imports(house, broken, cause):
    [problem] = (await imported(house, broken + event(uid="two", title="Fine")))["left_out"]
    assert re.search(cause, problem)
    assert await listed(house) == ["03-15T09:00 Fine"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "not an iCalendar"), ("/etc/hostname", "not an iCalendar"), (event()[:-30], "cut short")],
    ids=range(3),
)
async def test_what_is_no_calendar_is_refused(house, text, cause):
    with pytest.raises(MuninnError, match=cause):
        await imported(house, text)


async def test_an_invitation_is_updated_and_cancelled_by_later_ones(house, call):
    async def receive(*lines, **parts):
        assert (await call("calendar_import", ics=event(*lines, **parts))).receipt.outside
        return await listed(house)

    assert await receive("RRULE:FREQ=WEEKLY;COUNT=2", "SEQUENCE:1") == ["03-15T09:00 Swim", "03-22T09:00 Swim"]
    moved = ["03-15T09:00 Swim", "03-23T09:00 Swim"]
    assert await receive("RECURRENCE-ID:20270322T090000Z", "SEQUENCE:2", start="DTSTART:20270323T090000Z") == moved
    assert await receive("SEQUENCE:0", title="Stale") == moved
    assert await receive("SEQUENCE:3", head=["METHOD:CANCEL"]) == []


def test_the_command_line_imports_lists_and_exports(muninn):
    assert muninn.run("calendar", "import", str(FILES / "outlook.ics")).stdout.startswith("2 events added")
    rows = muninn.json("calendar", "list", "--from", "2027-03-22", "--to", "2027-03-22")
    assert [(row["title"], row["start"]) for row in rows] == [("Review", "2027-03-22T13:00:00+00:00")]
    assert "SUMMARY:Call Pune" in muninn.run("calendar", "export").stdout


@given(
    st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1).filter(str.split),
    st.integers(0, 365),
    st.integers(2, 23),
)
def test_any_title_stays_a_title_and_a_series_keeps_its_wall_time(title, days, hour):
    start = NOW.replace(hour=hour) + timedelta(days)
    ics = editing.new("uid", title, editing.Timing(start, start, "FREQ=WEEKLY"), [], NOW)
    found = store.expand(ics, ZONE, start).occurrences
    assert {(each.title, each.start.astimezone(ZONE).hour) for each in found} == {(" ".join(title.split()), hour)}


async def test_bare_carriage_returns_and_nuls_change_nothing(house):
    await imported(house, event(title="Swim\0").replace("\r\n", "\r"))
    assert await listed(house) == ["03-15T09:00 Swim"]
