"""What the calendar's tests share."""

from pathlib import Path

from muninn.ops.operations import perform

FILES = Path(__file__).parent / "files"
IN_FILES = {
    "apple": [
        "03-24T08:15 School run, with Zoë and the neighbours",
        "03-26T08:15 School run, with Zoë and the neighbours",
        "03-29T10:00 Late school run",
        "03-30T08:15 School run, with Zoë and the neighbours",
    ],
    "google": ["03-23T18:00 Choir", "03-26T00:00 Nan's birthday", "03-30T18:00 Choir"],
    "outlook": ["03-22T13:00 Review", "03-23T10:00 Call Pune"],
}


async def listed(house, who="Oz", first="2027-03-10", last="2027-03-31"):
    rows = await perform(house, "calendar.between", who, {"first": first, "last": last})
    return [f"{row['start'][5:16]} {row['title']}" for row in rows]


async def imported(house, text, who="Oz"):
    return await perform(house, "calendar.import_file", who, {"text": text})


def event(*lines, uid="one", title="Swim", start="DTSTART:20270315T090000Z", head=()):
    body = ["BEGIN:VEVENT", f"UID:{uid}", "DTSTAMP:20270301T090000Z", f"SUMMARY:{title}", start, *lines, "END:VEVENT"]
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:test", *head, *body, "END:VCALENDAR", ""])
