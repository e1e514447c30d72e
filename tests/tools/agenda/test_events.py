from datetime import timedelta

import pytest

from tests.support import ADA, GUS, KIT, NOW
from tests.tools.agenda import listed

DENTIST = "I have a dentist appointment Tuesday at 3"
FOOTBALL = "add football every Saturday at 10am to my calendar"
SATURDAYS = ["03-13T10:00 football", "03-20T10:00 football", "03-27T10:00 football"]


@pytest.mark.parametrize(
    ("said", "calendar"),
    [
        ([f"remember {DENTIST}"], ["03-16T15:00 dentist appointment"]),
        (["put the school play in the diary for the 14th"], ["03-14T00:00 the school play"]),
        (["put the play in the diary for the 14th", "at 7pm"], ["03-14T19:00 the play"]),
        (["add lunch with Priya to my calendar", "friday at 1"], ["03-12T13:00 lunch with Priya"]),
        ([DENTIST, "make that 4"], ["03-16T16:00 dentist appointment"]),
        ([DENTIST, "move the dentist to Thursday"], ["03-11T15:00 dentist appointment"]),
        ([DENTIST, "push the dentist back an hour"], ["03-16T16:00 dentist appointment"]),
        ([DENTIST, "bring the dentist forward by 30 minutes"], ["03-16T14:30 dentist appointment"]),
        ([DENTIST, "move the dentist to Thursday", "undo"], ["03-16T15:00 dentist appointment"]),
        ([DENTIST, "cancel the dentist"], []),
        (["remind me to run at 2pm", "I don't need the run reminder any more"], []),
        ([DENTIST, "remind me to run at 2pm", "delete all my appointments"], ["03-10T14:00 run"]),
        ([DENTIST, FOOTBALL, "clear my calendar on Tuesday"], SATURDAYS),
        ([DENTIST, "cancel the dentist", "undo"], ["03-16T15:00 dentist appointment"]),
        ([FOOTBALL, "skip football"], SATURDAYS[1:]),
        ([FOOTBALL, "cancel football on the 20th"], SATURDAYS[::2]),
        ([FOOTBALL, "cancel football this Saturday", "undo"], SATURDAYS),
        ([FOOTBALL, "cancel football"], []),
        ([FOOTBALL, "move Saturday's football to Sunday"], ["03-14T10:00 football", *SATURDAYS[1:]]),
        ([FOOTBALL, "move Saturday's football to Sunday", "cancel that"], SATURDAYS[1:]),
        ([FOOTBALL, "move football to 11", "just this once"], ["03-13T11:00 football", *SATURDAYS[1:]]),
        (
            [FOOTBALL, "skip football", "move football to 11", "all of them"],
            ["03-20T11:00 football", "03-27T11:00 football"],
        ),
        ([FOOTBALL, "move football to every other Sunday"], ["03-14T10:00 football", "03-28T10:00 football"]),
        (
            ["remind me every other Monday to put the bins out", "7pm"],
            ["03-15T19:00 put the bins out", "03-29T19:00 put the bins out"],
        ),
        (["put parents' evening in for Friday at 6pm"], ["03-12T18:00 parents' evening"]),
        (["the plumber is coming Monday at 8am, add that to my diary"], ["03-15T08:00 the plumber is coming"]),
        (["block 2-4pm tomorrow for the tax return"], ["03-11T14:00 the tax return"]),
        ([DENTIST, "I'm away so move the dentist to Friday, same time"], ["03-12T15:00 dentist appointment"]),
        ([DENTIST, "the dentist is now at 4:30pm, update the calendar"], ["03-16T16:30 dentist appointment"]),
        ([DENTIST, "when is the dentist", "make it 4 that same day"], ["03-16T16:00 dentist appointment"]),
        ([DENTIST, "rename the dentist to hygienist"], ["03-16T15:00 hygienist"]),
        ([DENTIST, "rename the dentist to hygienist", "undo"], ["03-16T15:00 dentist appointment"]),
        ([DENTIST, FOOTBALL, "the dentist has been called off so take it out of the diary"], SATURDAYS),
        ([DENTIST, FOOTBALL, "football's off this Saturday, cancel it", "cancel the dentist, I'm ill"], SATURDAYS[1:]),
        ([DENTIST, FOOTBALL, "what's on this week", "and next week?", "cancel the first one"], SATURDAYS),
        (
            [DENTIST, "what's on today", "the quiz is off so take it out of the diary"],
            ["03-16T15:00 dentist appointment"],
        ),
        (["remind me to run at 2pm", "turn off the alarm"], ["03-10T14:00 run"]),
        (["remind me to run at 2pm", "push the run reminder back to 5:30pm today"], ["03-10T17:30 run"]),
    ],
)
async def test_plain_wordings_need_no_model(say, house, model, said, calendar):
    replies = [(await say(text)).text for text in said]
    assert await listed(house) == calendar, replies
    assert not model.requests


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("when is the dentist", "Tuesday 16 March at 3:00 pm"),
        ("when is my next appointment", "football"),
        ("what's on this weekend", "football"),
        ("what have I got on next week", "dentist"),
        ("what's on my calendar tomorrow", "no reminders or events on Thursday 11 March"),
        ("am I free on Tuesday morning", "Yes, you are free"),
        ("am I free on Tuesday at 3:30pm", "dentist"),
        ("am I free on Tuesday at 4pm", "Yes, you are free"),
        ("schedule a meeting with Tom on Tuesday 2-3:30pm", 'clashes with "dentist appointment"'),
        (
            "add lunch on Friday at 1 at the Crown to my calendar",
            '"lunch" on Friday 12 March at 1:00 pm, until 2:00 pm, at the Crown',
        ),
        ("add Cornwall 3 to 7 May to the family calendar", "from Monday 3 May to Friday 7 May (shared)"),
        ("remind me 2 hours before the dentist", "I will remind you 2 hours before"),
        ("turn off reminders for football", "No reminder is due"),
        ("add swim yesterday at 5 to my calendar", "has already passed"),
        ("remind me every minute to blink", "too often"),
    ],
)
async def test_code_answers(say, said, reply):
    await say(DENTIST)
    await say(FOOTBALL)
    assert reply in (await say(said)).text


@pytest.mark.parametrize(
    "said",
    [
        "when is our anniversary",
        "skip this song",
        "delete everything",
        "I have a headache today",
        "I have no meeting tomorrow",
        "I have to cancel the meeting tomorrow",
        "move the sofa to the left",
        "mark the first one as read",
        "delete the email about the dentist appointment",
        "add 3 days to Friday at 5pm",
    ],
)
async def test_other_sentences_are_left_alone(say, said):
    await say(DENTIST)
    assert not [call for call in (await say(said)).calls if call.tool.startswith("calendar")]


async def test_a_question_that_no_event_answers_is_passed_on(call):
    assert (await call("calendar_find", what="our anniversary")).receipt.material


async def test_a_series_is_not_cancelled_when_the_model_drops_the_day(say, house, model):
    await say(FOOTBALL)
    model.script = [{"cancel": {"what": "football"}}]
    assert (
        "or all of them?" in (await say("no football this saturday, can that come out of the calendar? scrap it")).text
    )
    await say("just this once")
    assert await listed(house) == SATURDAYS[1:]


async def test_a_title_that_only_partly_fits_needs_a_yes(say, house):
    await say("remind me to call the vet at 2pm")
    assert (await say("cancel the reminder to pay the vet")).text.startswith('Cancel "call the vet"?')
    assert await listed(house) == ["03-10T14:00 call the vet"]
    await say("yes")
    assert await listed(house) == []


async def test_a_day_that_the_model_drops_is_taken_from_the_sentence(say, house, model):
    model.script = [{"remind": {"text": "the parcel is due", "when": "at 5pm"}}]
    await say("notify me on Friday at 5pm that the parcel is due")
    assert await listed(house) == ["03-12T17:00 the parcel is due"]


async def test_an_event_from_mail_stays_outside_content(call):
    added = await call("calendar_add", title="Boiler", when="2027-05-04 15:00 for 90 minutes", pinned_outside=True)
    assert "3:00 pm, until 4:30 pm" in added.receipt.text
    assert (await call("calendar_list")).receipt.outside


async def test_a_private_event_shows_to_nobody_else_until_it_is_shared(say, house):
    await say(DENTIST)
    assert await listed(house, "Ada") == []
    assert "dentist" not in (await say("what's on Tuesday", shared=True)).text
    assert "clashes" not in (await say("add gym Tuesday at 3 to my calendar", ADA)).text
    await say("share that")
    assert "added by Oz" in (await say("when is the dentist", ADA)).text
    assert "Only whoever added" in (await say("keep that private", ADA)).text
    await say("keep that private")
    assert await listed(house, "Ada") == ["03-16T15:00 gym"]


async def test_a_child_has_only_their_own_reminders(say, call, house):
    await say(DENTIST, shared=True)
    await say("remind me to pay the rent at 6pm", shared=True)
    await say("remind me to feed the cat at 5pm", KIT)
    assert await listed(house, "Kit") == ["03-10T17:00 feed the cat"]
    assert "not allowed" in (await say(FOOTBALL, KIT)).text
    assert "not allowed" in (await say("what's on Tuesday", GUS)).text
    assert not (await call("calendar_cancel", KIT, what="rent")).receipt.ok
    assert not (await call("calendar_restore", KIT, ids=[1], waiting=False)).receipt.ok


async def test_an_event_rings_a_day_and_an_hour_before_and_can_be_snoozed(say, house, clock, inbox):
    await say(DENTIST)
    for day, hour in [(15, 14), (15, 15), (16, 14)]:
        clock.time = NOW.replace(day=day, hour=hour)
        await house.jobs.run_due()
    assert "until Tuesday 16 March at 2:20 pm" in (await say("snooze for 20 minutes")).text
    clock.time += timedelta(minutes=20)
    await house.jobs.run_due()
    assert inbox.texts == ["⏰ Reminder: dentist appointment on Tuesday 16 March at 3:00 pm, until 4:00 pm"] * 3


async def test_a_rare_series_rings_far_beyond_the_horizon(say, house, clock, inbox):
    await say("remind me every year on 1 March at 9am to renew the insurance")
    for month in range(1, 26):
        clock.time = NOW + timedelta(days=30 * month)
        await house.jobs.run_due()
    assert len(inbox.texts) == 2


@pytest.mark.model
async def test_a_real_model_adds_an_event(say, house):
    await say("could you get parents evening into the calendar, it's thursday at 6pm")
    assert [line[:11] for line in await listed(house)] == ["03-11T18:00"]
