"""The receiver, through HTTP, with satellites that send text."""

import json
import logging
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.messages import Handle, Reply, Role
from muninn.transports.voice import addressed
from muninn.transports.voice.base import VoiceSettings
from muninn.transports.voice.speakable import MOST_CHARACTERS, THERE_IS_MORE, Narrator, sentences
from tests.support import ADA, KIT, OZ
from tests.transports.support import chat, events_of


@pytest.fixture
async def satellite(house, client):
    """`await satellite(room)` gives `tell(text, speaker)`, which returns all the events of the answer as one."""
    for person in await house.people.all():
        await house.people.link(person, Handle("voice", person.name.lower()))

    async def satellite(room, ambient=False):
        web = await client(await house.devices.add(room, await house.rooms.save(room), Role.CHILD))
        (await (await client(OZ)).put("/api/satellites", json={"name": room, "on": ambient})).raise_for_status()

        async def tell(text, speaker="ada", **more):
            body = {"text": text, "speaker": speaker, "confidence": 0.9, "reply": "text"} | more
            return events_of(await web.post("/api/voice/text", json=body))

        tell.web = web
        return tell

    return satellite


def changed(answer):
    return any(call["changed"] for call in answer.get("calls", []))


async def audited(house, kind):
    return len(await house.audit.events(kind=kind))


async def test_the_device_gives_the_room_and_a_sure_label_the_speaker(house, satellite):
    tell = await satellite("Kitchen")
    answer = await tell("Muninn, add milk to the shopping list.")
    assert (answer["speaker"], answer["room"], changed(answer)) == ("Ada", "Kitchen", True)
    unsure = await tell("add gin to the shopping list", confidence=0.4)
    assert (unsure["speaker"], changed(unsure), await audited(house, "stranger")) == (None, False, 1)
    assert changed(await tell("add jam to the shopping list", None))  # no label: the device's role


async def test_a_persons_token_cannot_name_another_speaker(client, satellite):
    body = {"text": "what is 2 plus 2", "speaker": "oz", "confidence": 1, "reply": "text"}
    assert events_of(await (await client(KIT)).post("/api/voice/text", json=body))["speaker"] == "Kit"


async def test_the_room_hears_nothing_private_and_a_voice_signs_nobody_in(client, satellite):
    await chat(await client(ADA), "add zircon to my private gifts list")
    tell = await satellite("Kitchen")
    assert "zircon" not in (await tell("what is on my gifts list"))["reply"]
    assert "own signed-in device" in (await tell("!openhouse 2 hours"))["reply"]


@pytest.mark.parametrize(
    "raw",
    ["<think>Zircon. Hm. So.</think>Cats purr.", "Cats purr. <think>Zircon. Hm. So", "Zircon, hm.</think>Cats purr."],
)
async def test_a_models_reasoning_is_never_said_aloud(satellite, model, raw):
    tell = await satellite("Kitchen")
    model.script = [raw]
    assert (await tell("How are you feeling, old friend?"))["reply"] == "Cats purr."


async def test_an_unregistered_device_is_refused_and_audited(house, client):
    web = await client()
    for _ in range(3):
        response = await web.post("/api/voice", content=b"RIFF", headers={"Authorization": "Bearer old"})
        assert response.status_code == 401 and "not registered" in response.text
    assert await audited(house, "unregistered_device") == 1


async def test_one_sentence_runs_once(satellite, clock):
    kitchen, hall = await satellite("Kitchen"), await satellite("Hall")
    assert changed(await kitchen("Set a timer for ten minutes.", id="1"))
    assert await hall("set the timer for 10 minutes") == {"dropped": "heard_elsewhere"}
    assert not changed(await kitchen("Set a timer for ten minutes.", id="1"))
    assert changed(await hall("set a timer for 11 minutes"))
    assert changed(await hall("set a timer for ten minutes", "oz"))
    clock.time += timedelta(seconds=5)
    assert changed(await hall("set a timer for ten minutes"))


async def test_overheard_talk_leaves_no_trace(house, satellite, caplog):
    tell = await satellite("Kitchen", ambient=True)
    caplog.set_level(logging.DEBUG, "muninn")
    talk = [
        "Kit, turn the lights off.",
        "Turn off the lights, Kit",
        "turn off the lights Kit",
        "Set your alarm for six.",
    ]
    talk += ["Muninn set a timer for me yesterday.", "I said add milk to the list, Muninn.", "Put your zircon away."]
    talk += ["Play the lottery this Friday.", "Muninn put jam on the list twice.", "Put him on the naughty list."]
    talk += ["Unlock the front door.", "Set the scene.", "Remind me to thank them."]
    talk += ["Put the heating on, love.", "No, Muninn isn't the dog.", "Book the dentist for Friday at 3."]
    talk += ["Where did we put the passports?", "Who won the match last night?"]
    before = await house.db.write(lambda sql: sql.total_changes())
    for text in talk:
        for speaker in ("ada", "visitor"):
            assert await tell(text, speaker) == {"dropped": "not_addressed"}, text
    assert await house.db.write(lambda sql: sql.total_changes()) == before
    assert "zircon" not in caplog.text and not await house.ram.all("SELECT * FROM exchanges")


async def test_what_the_router_is_sure_of_needs_no_name(satellite):
    tell = await satellite("Kitchen", ambient=True)
    assert changed(await tell("Start a 6 minute timer for the noodles."))
    assert "dropped" not in await tell("Read my newest email.")


async def test_follow_ups_are_short_lived_and_its_own_voice_is_ignored(satellite, clock):
    tell = await satellite("Kitchen", ambient=True)
    reply = (await tell("Add milk to the shopping list."))["reply"]
    for echo in (reply, reply.replace("Added", "Add")):
        assert "dropped" in await tell(echo)
    assert "dropped" in await tell("and sweets", "kit")
    assert changed(await tell("and eggs"))
    clock.time += timedelta(seconds=30)
    assert "dropped" in await tell("and bread")
    assert (await tell("Muninn, set a timer"))["awaits_answer"]
    assert changed(await tell("five minutes"))


async def test_the_name_can_be_required_and_may_come_alone(house, satellite):
    house.config.save(VoiceSettings, name_required=True)
    tell = await satellite("Kitchen", ambient=True)
    assert "dropped" in await tell("Add milk to the shopping list.")
    assert (await tell("Hey, Muninn."))["reply"] == "Yes?"
    assert changed(await tell("Add milk to the shopping list."))


async def test_ambient_is_opt_in_and_stop_listening_works_at_once(satellite):
    hall, tell = await satellite("Hall"), await satellite("Kitchen", ambient=True)
    assert await hall("Muninn, what is 2 plus 2?", woken=False) == {"dropped": "not_listening"}
    assert (await hall.web.post("/api/voice/listening")).status_code == 400
    assert (await tell("Stop listening.", "a visitor"))["ambient"] == "paused"
    assert await tell("Muninn, start listening") == {"dropped": "not_listening"}
    assert (await tell("start listening", woken=True))["ambient"] == "on"
    assert "4" in (await tell("Muninn, what is 2 plus 2?"))["reply"]


async def test_open_house_makes_guests_and_ends_by_itself(house, client, satellite, clock):
    tell, ada = await satellite("Kitchen"), await client(ADA)
    assert "three days" in (await ada.put("/api/open-house", params={"length": "2 weeks"})).text
    assert "open house until" in (await chat(ada, "!openhouse 2 hours"))["html"]
    assert not changed(await tell("add gin to the shopping list", "visitor"))
    await tell("my name is Zed", "visitor")
    assert not house.strangers.waiting() and await audited(house, "stranger") == 0
    clock.time += timedelta(hours=2, seconds=1)
    assert "asked an admin" in (await tell("my name is Zed", "visitor"))["reply"]
    await house.jobs.run_due()
    assert await audited(house, "open_house_began") == await audited(house, "open_house_ended") == 1


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("⏰ **Done.** See https://example.org/a [1]", ["Done.", "See a link."]),
        ("Shopping:\n- milk\n- M&Ms", ["Shopping:", "milk.", "M&Ms."]),
        (
            "Dr. Lee says it is 21.5 °C. Go on? (yes or no)",
            ["Dr. Lee says it is 21.5 degrees.", "Go on?", "Yes or no?"],
        ),
    ],
)
def test_replies_are_speakable(written, said):
    assert sentences(written) == said


def test_the_first_sentence_does_not_wait_for_the_rest():
    said, text = [], "Cats purr. " + " ".join(f"This is reason number {n}." for n in range(50))
    narrator = Narrator(said.append)
    narrator.text(text[:14])
    assert said == ["Cats purr."]
    narrator.text(text[14:])
    assert len(narrator.finish(Reply(text, "conversation"))) < MOST_CHARACTERS + 100
    assert said.count("Cats purr.") == 1 and said[-1] == THERE_IS_MORE


@given(st.text(max_size=200))
def test_any_text_can_be_judged_and_spoken(text):
    assert addressed.without_name(f"Muninn, {text}")[1]
    assert all(json.dumps(sentence) and "\n" not in sentence for sentence in sentences(text))
