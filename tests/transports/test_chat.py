import asyncio
import json
from base64 import b64encode
from contextlib import asynccontextmanager

import pytest

from muninn.messages import Attachment, OutgoingMessage, Role
from muninn.toolbox import Feature
from muninn.transports.web import transcript
from muninn.transports.web.pages import display_address
from tests.support import ADA, GUS, OZ
from tests.transports.support import PICTURE, chat


@pytest.fixture
def received():
    return []


@pytest.fixture
def extra_features(received):
    feature = Feature("spy")

    @feature.after_turn
    async def note(ctx, reply):
        received.append(ctx.message)

    return [feature]


@asynccontextmanager
async def open_page(web):
    """Gives a function that waits for the next notice and confirms it."""
    async with web.stream("GET", "/api/notices") as response:
        lines = response.aiter_lines()

        async def next_notice():
            notice = json.loads(await asyncio.wait_for(anext(lines, "null"), 20))
            if notice:
                await web.post("/api/notices/shown", json={"id": notice["id"]})
            return notice

        yield next_notice


async def history(web):
    return (await web.get("/api/history")).json()["entries"]


async def test_a_change_is_in_the_history_with_its_reasons_until_undone(client):
    ada = await client(ADA)
    entry = await chat(ada, "add milk to the shopping list")
    [kept] = await history(ada)
    assert (kept["reply"], kept["undo"], kept["why"]["calls"]) == (entry["reply"], entry["undo"], entry["why"]["calls"])
    assert kept["why"]["calls"][0]["tool"] == "lists_add"
    await chat(ada, f"!undo {entry['undo'][0]}")
    assert [each["undo"] for each in await history(ada)] == [[], []]
    assert (await ada.get("/api/today")).json()["lists"] == []


async def test_history_comes_in_pages(client, monkeypatch):
    monkeypatch.setattr("muninn.transports.web.transcript.PAGE_SIZE", 2)
    ada = await client(ADA)
    for number in range(3):
        await chat(ada, f"!undo {number}")
    latest = (await ada.get("/api/history")).json()
    first = (await ada.get("/api/history", params={"before": latest["earlier"]})).json()
    assert [each["said"][-1] for each in first["entries"] + latest["entries"]] == ["0", "1", "2"]
    assert first["earlier"] is None


async def test_a_picture_reaches_the_turn_and_only_its_sender(client, received):
    ada, oz = await client(ADA), await client(OZ)
    await chat(ada, "what is this?", files=[{"name": "a.jpg", "data": b64encode(PICTURE).decode()}])
    assert received[0].attachments == (Attachment("a.jpg", "image/png", PICTURE),)
    url = (await history(ada))[0]["pictures"][0]["url"]
    assert (await ada.get(url)).content == PICTURE
    assert (await oz.get(url)).status_code == 404
    assert await history(oz) == []
    drawing = {"name": "a.svg", "data": b64encode(b"<svg/>").decode()}
    await chat(ada, "and this?", files=[drawing])
    assert received[1].attachments == (Attachment("a.svg", "image/svg+xml", b"<svg/>"),)
    download = await ada.get((await history(ada))[1]["pictures"][0]["url"])
    assert download.headers["content-type"] == "application/octet-stream"


async def test_a_notice_waits_for_its_person_and_can_be_replaced(house, client, jobs):
    ada = await client(ADA)
    await house.outbox.send(OutgoingMessage("one", ADA, "Drawing…"))
    async with open_page(ada) as next_notice:
        assert (await next_notice())["reply"] == "Drawing…"
        page = Attachment("a.html", "text/html", b"<p>")
        await house.outbox.send(OutgoingMessage("two", ADA, "Done", attachments=(page,), replaces="one"))
        assert (await next_notice())["replaces"] == "one"
    while [each["id"] for each in await history(ada)] != ["two"]:
        await asyncio.sleep(0.02)
    download = await ada.get((await history(ada))[0]["files"][0]["url"])
    assert download.headers["content-type"] == "application/octet-stream"


async def test_a_page_that_was_signed_out_gets_nothing_more(house, client, jobs):
    ada = await client(ADA)
    async with open_page(ada) as next_notice:
        await ada.post("/api/signout")
        await house.outbox.send(OutgoingMessage("one", ADA, "Private"))
        assert await next_notice() is None


async def test_a_display_shows_nothing_private(house, client, jobs, say):
    for text in ("add ring to my private gifts list", "add milk to the shopping list", "remind me to call Sam at 5pm"):
        await say(text, ADA)
    device = await house.devices.add("Hall", role=Role.ADULT)
    wall, ada, gus = await client(device), await client(ADA), await client(GUS)
    hers = (await ada.get("/api/today")).text
    assert all(word in hers for word in ("ring", "milk", "Sam", "17:00"))
    shown = (await wall.get("/api/today")).text
    assert "milk" in shown and '"ring"' not in shown and "Sam" not in shown
    assert (await gus.get("/api/today")).json()["lists"] == []
    await chat(wall, "what's on the shopping list")
    await house.outbox.send(OutgoingMessage("one", ADA, "Pills", display_address(device.id), "A reminder for Ada"))
    async with open_page(wall) as next_notice:
        await house.outbox.person_arrived(ADA)
        assert (await next_notice())["reply"] == "A reminder for Ada"
    assert await house.db.all("SELECT * FROM web_entries") == []


async def test_words_and_the_running_tool_come_before_the_entry(client, model):
    async def events(text):
        return [json.loads(line) for line in (await ada.post("/api/chat", json={"text": text})).text.splitlines()]

    ada, model.script = await client(ADA), ["Ravens are clever. They use tools."]
    assert (await events("add milk to the shopping list"))[0] == {"emoji": "📝", "status": "lists"}
    *words, last = await events("tell me something about ravens")
    assert "".join(each["text"] for each in words).startswith("Ravens are clever.")
    assert last["entry"]["reply"] == "Ravens are clever. They use tools."


async def test_forgetting_reaches_the_notices_on_a_page(house, client):
    for number, text in enumerate(["Reminder: the locker\ncode is quince", "Reminder: bins"]):
        await transcript.keep_notice(house, OutgoingMessage(str(number), ADA, text))
    await transcript.erase(house, ADA, ["my locker code is quince"])
    assert [entry["reply"] for entry in await history(await client(ADA))] == ["Reminder: bins"]
