"""Set SCREENSHOTS to a folder to get a picture of each step."""

import asyncio
import os
from base64 import b64encode
from datetime import timedelta
from pathlib import Path

import pytest
from playwright.async_api import expect

from muninn.messages import OutgoingMessage, Role
from muninn.models.chat import Call
from muninn.toolbox import Capability, Context, Effect, Receipt, Risk
from muninn.transports.voice import ambient
from muninn.transports.web.server import own_link
from tests.rigs.chromium import chromium
from tests.rigs.voices import encoded, spoken
from tests.support import OZ
from tests.transports.support import ENROLMENT, PICTURE

pytestmark = pytest.mark.browser

DESKTOP, PHONE, WALL = {"width": 1180, "height": 760}, {"width": 390, "height": 800}, {"width": 1280, "height": 800}
expect.set_options(timeout=30_000)


@pytest.fixture
def extra_features():
    door = Capability("door", "the front door", role=Role.ADULT, emoji="🚪", examples=["unlock the test door"])

    @door.action(Effect.LOCAL, risk=Risk.SERIOUS, hidden=True)
    async def unlock(ctx: Context) -> Receipt:
        """Unlock the front door."""
        return Receipt("Unlocked the front door.", changed=True)

    @door.reflex("unlock the test door")
    async def _unlock(ctx, match):
        return Call("door_unlock", {})

    return [door]


@pytest.fixture
async def visit(site, jobs):
    """`await visit(url, size)` opens it in a browser of its own. No page may fail, or reach for another host."""
    faults = []
    async with chromium() as browser:

        async def visit(url, size, **options):
            page = await browser.new_page(viewport=size, locale="en-GB", **options)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
            page.on("request", lambda request: request.url.startswith((site, "data:")) or faults.append(request.url))
            await page.goto(url)
            return page

        yield visit
    assert faults == []


async def send(page, text):
    await page.get_by_label("Message", exact=True).fill(text)
    await page.keyboard.press("Enter")


async def sees(page, text):
    await expect(page.get_by_text(text).last).to_be_visible()


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).last.click()


async def go(page, name):
    await page.get_by_role("link", name=name, exact=True).click()
    await expect(page.get_by_role("heading", name=name, level=1)).to_be_visible()


async def look(page, name):
    assert await page.evaluate(
        "() => [...document.querySelectorAll('html, main')].every(e => e.scrollWidth <= e.clientWidth)"
    )
    if folder := os.environ.get("SCREENSHOTS"):
        await page.screenshot(path=Path(folder, f"{name}.png"))


async def test_an_owner_signs_in_chats_approves_and_invites_a_child(house, visit):
    link = await own_link(house, await house.people.get(OZ))
    oz = await visit(link, DESKTOP)
    await sees(oz, "Hello, Oz.")
    assert "#" not in oz.url
    await send(oz, "add milk, eggs and coffee to the shopping list")
    await sees(oz, "Added milk, eggs and coffee")
    await send(oz, "remind me to call the plumber at 5pm")
    await expect(oz.get_by_role("button", name="Undo")).to_have_count(2)
    await send(oz, "unlock the test door")
    await expect(oz.get_by_role("button", name="Deny")).to_be_visible()
    await look(oz, "approval")
    await press(oz, "Approve")
    await sees(oz, "Unlocked the front door.")

    await go(oz, "Today")
    await sees(oz, "call the plumber")
    async with oz.expect_response("**/list-items/*"):
        await oz.get_by_label("eggs").check()
    await look(oz, "today")

    await go(oz, "Chat")
    await send(oz, "remember that the spare key is under the blue pot")
    await expect(oz.get_by_role("button", name="Undo")).to_have_count(3)
    await go(oz, "Memories")
    await press(oz, "Edit")
    await oz.get_by_role("textbox", name="Memory").fill("The spare key is with Sam")
    await press(oz, "Save")
    await expect(oz.get_by_role("dialog")).to_have_count(0)
    await press(oz, "Share")
    await sees(oz, "Shared with the family")
    await look(oz, "memories")
    await press(oz, "Forget")
    await expect(oz.get_by_role("dialog")).to_contain_text("with Sam")
    await press(oz, "Forget")
    await sees(oz, "Nothing yet.")

    await go(oz, "People")
    await oz.get_by_label("Name").fill("<i>Pip</i>")
    await oz.locator("form select").select_option("child")
    await press(oz, "Invite")
    invitation = await oz.get_by_role("textbox", name="Link").input_value()
    await look(oz, "invitation")
    await press(oz, "Close")
    for name in ("People", "Roles", "Devices", "Connections", "Audit", "You"):
        await go(oz, name)
        await look(oz, name.lower())

    pip = await visit(invitation, PHONE, color_scheme="dark")
    await sees(pip, "Hello, <i>Pip</i>.")
    await expect(pip.get_by_role("link", name="House")).to_have_count(0)
    await send(pip, "what's on the shopping list")
    await sees(pip, "milk and coffee")
    await send(pip, "unlock the test door")
    await sees(pip, "not allowed")
    await look(pip, "child")

    await oz.set_viewport_size(PHONE)
    await oz.get_by_role("link", name="House").click()
    await sees(oz, "Invite someone")
    await look(oz, "people-phone")
    late = await visit(link, PHONE)
    await sees(late, "wrong, used or too old")
    await look(late, "used-link")


async def test_streaming_stop_undo_pictures_notices_and_the_wall(house, visit, model):
    asked = asyncio.Event()

    async def forever(_request):
        asked.set()
        await asyncio.Event().wait()

    await house.outbox.send(OutgoingMessage("one", OZ, "Bins **tonight** ![x](http://elsewhere.test/x.png)"))
    oz = await visit(await own_link(house, await house.people.get(OZ)), PHONE)
    await expect(oz.locator(".notice strong")).to_have_text("tonight")
    model.script = [forever]
    await send(oz, "tell me a story about a raven")
    await sees(oz, "Thinking")
    await asyncio.wait_for(asked.wait(), 120)
    await press(oz, "Stop")
    await sees(oz, "Cancelled.")

    await oz.locator("[type=file]").set_input_files({"name": "bird.png", "mimeType": "image/png", "buffer": PICTURE})
    await expect(oz.get_by_label("Remove bird.jpg")).to_be_visible()
    await send(oz, "what is this?")
    await sees(oz, "no model that can see")
    await send(oz, "add seed and suet to the shopping list")
    await sees(oz, "Added seed and suet")
    await oz.reload()
    await expect(oz.get_by_alt_text("bird.jpg")).to_have_js_property("naturalWidth", 512)
    await oz.get_by_text("Why", exact=True).last.click()
    await sees(oz, "lists_add")
    await look(oz, "phone")

    await oz.get_by_role("link", name="House").click()
    await go(oz, "Connections")
    await oz.get_by_role("listitem").filter(has_text="Clock").get_by_text("Set up").click()
    for zone, outcome in (("Europe/Pariss", "not a time zone"), ("Europe/Paris", "It is now 11:00")):
        await oz.get_by_label("Timezone").fill(zone)
        await press(oz, "Test and save")
        await sees(oz, outcome)
    await press(oz, "Dismiss")
    await oz.get_by_role("listitem").filter(has_text="Phones").get_by_text("Test").click()
    await sees(oz, "links begin with")
    await press(oz, "Dismiss")
    await go(oz, "Health")
    await sees(oz, "needs attention")
    await go(oz, "Devices")
    await oz.get_by_label("Name").fill("Kitchen")
    await oz.locator("[name=role]").select_option("child")
    await press(oz, "Add")
    await press(oz, "Link")
    wall = await visit(await oz.get_by_role("textbox", name="Link").input_value(), WALL)
    await sees(wall, "suet")
    await look(wall, "wall")
    await press(oz, "Close")
    await go(oz, "Chat")
    await press(oz, "Undo")
    await sees(oz, "Removed seed and suet")


FAKE_MICROPHONE = """() => {
  const room = new AudioContext();
  let microphone;
  navigator.mediaDevices.getUserMedia = async () => (microphone = room.createMediaStreamDestination()).stream;
  window.microphoneIsOn = () => !!microphone?.stream.active;
  window.speak = async (wav) => {
    const buffer = await room.decodeAudioData(Uint8Array.from(atob(wav), (c) => c.charCodeAt(0)).buffer);
    const source = new AudioBufferSourceNode(room, { buffer });
    source.connect(microphone);
    await room.resume();
    source.start(room.currentTime + 0.4);
  };
}"""


async def speak(page, text):
    await page.evaluate(
        "(wav) => speak(wav)", b64encode(encoded(await asyncio.to_thread(spoken, text, "flite:rms"))).decode()
    )


@pytest.mark.voice
async def test_dictating_attaching_and_enrolling(house, visit, knows_voices):
    await house.devices.add("Kitchen tablet", await house.rooms.save("Kitchen"))
    oz = await visit(await own_link(house, await house.people.get(OZ)), PHONE)
    await sees(oz, "Hello, Oz.")
    await oz.evaluate(FAKE_MICROPHONE)
    await press(oz, "Speak")
    await speak(oz, "Add milk to the shopping list.")
    await sees(oz, "Added milk")
    assert not await oz.evaluate("microphoneIsOn()")
    await oz.locator("[type=file]").set_input_files({"name": "plan.txt", "mimeType": "text/plain", "buffer": b"Dig."})
    await expect(oz.get_by_label("Remove plan.txt")).to_be_visible()
    await look(oz, "dictated")

    await go(oz, "Voice")
    await press(oz, "Turn ambient on")
    await sees(oz, "listens with no wake word")
    await press(oz, "Enrol my voice")
    for sentence in ENROLMENT:
        await sees(oz, sentence)
        await look(oz, "enrolling")
        await speak(oz, sentence)
    await expect(oz.get_by_role("button", name="Forget my voice")).to_be_visible()
    await look(oz, "voice")


@pytest.mark.voice
async def test_a_tablet_is_a_satellite(house, site, visit, clock):
    tablet = await house.devices.add("Kitchen tablet", await house.rooms.save("Kitchen"), Role.CHILD)
    page = await visit(site + await house.credentials.issue_link(tablet), WALL)
    await sees(page, "Tap to talk")
    await page.evaluate(FAKE_MICROPHONE)
    await press(page, "Tap to talk")
    await speak(page, "Set a timer for ten minutes.")
    await sees(page, "Timer set for 10 minutes")
    await sees(page, "The microphone is off.")

    await ambient.set_ambient(house, await house.people.get(OZ), tablet.name, on=True)
    await press(page, "Tap to talk")
    await sees(page, "Listening hands-free")
    await look(page, "hands-free")
    await speak(page, "Stop listening.")
    await sees(page, "I have stopped listening.")
    await sees(page, "Tap to listen hands-free")
    assert not await page.evaluate("microphoneIsOn()")

    clock.time += timedelta(minutes=10)
    for _step in ("alarm", "outbox"):
        await house.jobs.run_due()
    await sees(page, "is done.")
    await look(page, "ringing")
