from datetime import datetime, timedelta

import pytest

from muninn.conversation.turn import context_for
from muninn.messages import Address, IncomingMessage
from muninn.toolbox import Call, Capability, Effect, Receipt
from muninn.toolbox.gate import run_call
from muninn.tools.schedule import store
from muninn.tools.schedule.sentences import read_request
from tests.support import ADA, KIT, OZ, ZONE

MILK = "every day at 7am add milk to the shopping list"


def stand_in(capability, action, text, **traits):
    feature = Capability(capability, capability, examples=[capability])

    async def run(ctx, when: str = "", unread: bool = False):
        return Receipt(text)

    feature.action(Effect.READ, name=action, **traits)(run)
    return feature


@pytest.fixture
def run_at(house, clock, inbox):
    async def run_at(*moment):
        clock.time = datetime(2027, *moment, tzinfo=ZONE)
        await house.jobs.run_due()
        return inbox.texts

    return run_at


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        (["every morning at 7 tell me the weather and what's on my calendar"], "\"tell me the weather and what's on my calendar\" every day at 7:00 am. Next: Thursday 11 March"),
        (["Please turn the porch light on every night at eleven."], '"turn the porch light on" every day at 11:00 pm'),
        (["add eggs to the shopping list every other Friday at 9"], "every other week on Friday at 9:00 am"),
        (["send me the weather every day at 8am and my unread mail"], '"send me the weather and my unread mail" every day'),
        (["give me a morning briefing on weekdays", "6:45am"], "every weekday at 6:45 am"),
        (["could I get the shopping list sent to me on Fridays at 5pm"], '"send me the shopping list" every Friday'),
        (["set up a daily briefing at 7"], '"give me a daily briefing" every day at 7:00 am'),
        (["schedule 30 6 * * 1-5 give me a briefing"], "Next: Thursday 11 March at 6:30 am"),
        (["turn off the fan in 20 minutes"], '"turn off the fan" on Wednesday 10 March at 10:20 am'),
        (["lock the door and turn off the lights every night at 11"], "(yes or no)"),
        (["schedule 61 6 * * * give me a briefing"], "cannot read"),
        (["schedule * * * * * give me a briefing"], "at most every 5 minutes"),
        (["tell me the time every minute"], "at most every 5 minutes"),
        (["tell me the weather every day at 7am", "stop telling me the weather every morning"], "Deleted"),
        (["every night at 11 brief me", "make it 10:30"], "every day at 10:30 pm. Next: Wednesday 10 March"),
        ([MILK, "move the milk schedule to every Friday"], "every Friday at 7:00 am"),
        ([MILK, "move the milk schedule to 8", "undo"], "every day at 7:00 am"),
        ([MILK, MILK], "You already have"),
        ([MILK, "undo", "list my schedules"], "no scheduled tasks"),
        ([MILK, "pause the milk schedule", "what scheduled tasks are there"], "(paused)"),
        ([MILK, "delete schedule 1", "undo", "list my schedules"], "add milk"),
        ([MILK, "every day at 8 brief me", "delete the daily job", "the milk one"], 'Deleted "add milk'),
        ([MILK, "every day at 8 brief me", "pause all my schedules", "undo"], 'Resumed "brief me"'),
        (["every morning at 7 give me a briefing", "stop sending me the morning briefing"], "Deleted"),
    ],
)  # fmt: skip
async def test_plain_sentences_need_no_model(say, said, reply):
    assert reply in [await say(text) for text in said][-1].text


@pytest.mark.parametrize(
    "text",
    [
        "remind me every Monday at 9 to put the bins out", "add swimming every Tuesday at 5", "play Happy Mondays",
        "I run every morning at 7", "don't send me the weather every day at 8", "tell me the weather tomorrow at 7",
        "show me how to stretch every morning", "what if you locked the door every night at 11", "5 * 3 * 2 plus one",
        "turn the volume up by 10", "wake me every weekday at 6", "tell me to stretch every hour", "turn on every light",
        "every night at 11 lock the door, just kidding", "turn the heating on at 20", "turn on the lights in the hall",
    ],
)  # fmt: skip
async def test_other_sentences_are_left_alone(house, text):
    assert read_request(await context_for(house, IncomingMessage(text, Address("test", "own"), OZ)), text) is None


async def test_it_keeps_its_wall_time_when_the_clocks_change(say, house, run_at):
    await say("every Sunday at 7am add milk to the shopping list")
    await say("schedule 0 7 * * 0 add eggs to the shopping list")
    await run_at(3, 21, 7)
    assert [each.due for each in await store.owned_by(house.db, OZ)] == [datetime(2027, 3, 28, 7, tzinfo=ZONE)] * 2


async def test_the_repeated_hour_of_autumn_fires_once(say, clock, house, inbox):
    clock.time = datetime.fromisoformat("2027-10-31T00:00Z")
    await say("every day at 1:30am show me the shopping list")
    for _ in range(12):
        clock.time += timedelta(minutes=15)
        await house.jobs.run_due()
    assert len(inbox.texts) == 1


async def test_a_firing_that_is_retried_acts_once(say, house, run_at, monkeypatch):
    await say(MILK)

    async def broken(_message):
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(house.outbox, "send", broken)
        assert await run_at(3, 11, 7) == []
    await say("clear the shopping list")
    [text] = await run_at(3, 11, 7, 1)
    assert "milk" in text
    assert "milk" not in (await say("what's on the shopping list")).text


async def test_after_a_long_gap_it_says_so_and_does_nothing(say, run_at):
    await say(MILK)
    [text] = await run_at(3, 14, 12)
    assert "I missed" in text
    assert "milk" not in (await say("what's on the shopping list")).text
    assert len(await run_at(3, 15, 7)) == 2


async def test_pausing_and_a_last_firing(say, run_at):
    await say("every day at 7am for 3 days show me the shopping list")
    await say("pause schedule 1")
    assert await run_at(3, 11, 7) == []
    await run_at(3, 12, 12)
    await say("resume schedule 1")
    assert len(await run_at(3, 13, 7)) == 1
    assert "no scheduled" in (await say("list my schedules")).text


async def test_it_runs_with_its_creators_current_role(say, house, run_at):
    await say(MILK, ADA)
    await house.db.execute("UPDATE people SET role = 'guest' WHERE id = ?", ADA)
    assert "not allowed" in (await run_at(3, 11, 7))[0]


async def test_a_task_cannot_make_schedules(call, house, run_at):
    await call("schedule_create", task=MILK, when="at noon")
    assert "cannot start schedules" in (await run_at(3, 10, 12))[0]
    assert await store.owned_by(house.db, OZ) == []


async def test_who_may_see_and_change_one(say):
    assert "not allowed" in (await say(MILK, KIT)).text
    await say(MILK, ADA)
    await say("every day at 8 brief me", OZ, shared=True)
    assert "milk" not in (await say("list my schedules", OZ)).text
    assert "milk" not in (await say("list my schedules", ADA, shared=True)).text
    assert "someone else's" in (await say("delete schedule 2", ADA)).text


async def test_a_private_result_stays_out_of_a_place_that_is_now_shared(say, run_at, inbox):
    await say(MILK, ADA, address=Address("test", "family"))
    await run_at(3, 11, 7)
    assert [(place, "milk" in message.text) for place, message in inbox.delivered] == [
        ("family", False),
        ("own-2", True),
    ]


@pytest.mark.parametrize(("shared", "expected"), [(False, "Dentist.\nRain.\n2 unread."), (True, "Dentist.\nRain.")])
async def test_a_briefing_holds_what_its_audience_may_hear(say, house, run_at, shared, expected):
    house.toolbox.add(stand_in("calendar", "list", "Dentist."))
    house.toolbox.add(stand_in("weather", "weather", "Rain."))
    house.toolbox.add(stand_in("email", "list", "2 unread.", private=True))
    await say("every morning at 7 give me a briefing of my calendar, the weather and unread mail", shared=shared)
    assert await run_at(3, 11, 7) == [f"🔁 Thursday 11 March:\n{expected}"]


async def test_a_briefing_skips_what_is_absent(house):
    house.toolbox.remove("weather")
    house.toolbox.add(stand_in("calendar", "list", "Dentist."))
    ctx = await context_for(house, IncomingMessage("", Address("test", "own"), OZ))
    assert (await run_call(ctx, Call("schedule_briefing", {}))).receipt.text == "Wednesday 10 March:\nDentist."


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("the weather report is far too early, make it 8:15am instead", "every day at 8:15 am"),
        ("you can ditch the daily forecast, I never read it", "Deleted"),
        ("I'm sick of the morning weather update, scrap it", "Deleted"),
    ],
)
async def test_a_complaint_names_the_schedule_to_change(say, said, reply):
    await say("every day at 6am tell me the weather")
    await say("what's on today")
    assert reply in (await say(said)).text
