from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from muninn.conversation import reflex
from muninn.conversation.turn import context_for
from muninn.when import parse_duration
from tests.conftest import message
from tests.support import ADA, KIT

DENTIST = "I have a dentist appointment Tuesday at 3"
MINUTES = {
    "half an hour": 30, "eight minutes": 8, "twenty five minutes": 25, "an hour and a half": 90, "90 seconds": 1.5,
    "a quarter of an hour": 15, "three quarters of an hour": 45, "two and a half minutes": 2.5, "an hour": 60,
    "one hour and ten minutes": 70, "a couple of minutes": 2, "1 hour 20 minutes": 80, "half a minute": 0.5,
}  # fmt: skip
TIMERS = [
    "Timer for {length}", "set a timer for {length}", "Set a {label} timer for {length}", "{label} timer, {length}",
    "timer for the {label}, {length}", "start a timer for {label} for {length}", "timer {length} for the {label}",
    "put {length} on the timer", "the oven's hot, set a timer for {length}", "count down {length}",
]  # fmt: skip


@pytest.fixture
def read(house):
    async def read(text):
        return await reflex.match(await context_for(house, message(text)), text)

    return read


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(TIMERS), st.sampled_from(list(MINUTES)), st.sampled_from(["pasta", "boiled eggs"]))
async def test_a_timer_keeps_its_whole_length_and_its_label(read, form, length, label):
    [call] = await read(form.format(length=length, label=label))
    assert parse_duration(call.args["length"]) == timedelta(minutes=MINUTES[length])
    assert call.args["label"] == (label if "{label}" in form else "")


async def test_making_it_22_degrees_is_no_sum(read):
    assert not await read("make it 22 degrees")


@pytest.mark.parametrize(
    "said", ["forget the alarm code", "delete the event photos", "get back to me", "timer for a third of an hour"]
)
async def test_lookalikes_are_left_alone(read, said):
    assert not [call for call in await read(said) if call.tool.startswith(("calendar", "email"))]


@pytest.mark.parametrize(
    ("said", "now"),
    [
        (["make it two hours"], "Tuesday 16 March at 3:00 pm, until 5:00 pm"),
        (["make the dentist 30 minutes long"], "at 3:00 pm, until 3:30 pm"),
        (["extend the dentist by half an hour"], "at 3:00 pm, until 4:30 pm"),
        (["make the dentist 15 minutes shorter"], "at 3:00 pm, until 3:45 pm"),
        (["make it 4pm actually"], "at 4:00 pm"),
        (["no, I said Friday", "and it's 5pm, not 3"], "Friday 12 March at 5:00 pm"),
        (["make that every week"], "Tuesday 16 March at 3:00 pm, until 4:00 pm, repeating every Tuesday"),
        (["add yoga Tuesday at 9am to my calendar", "what's on Tuesday", "drop the morning one"], 'Cancelled: "yoga"'),
        (["cancel the dentist", "that was a mistake, put it back"], "Restored"),
        (["could we make the dentist half an hour earlier"], "at 2:30 pm, until 3:30 pm"),
        (["it finishes at 6"], "at 3:00 pm, until 6:00 pm"),
        (["shorten the dentist by two hours"], "no time at all"),
        (["add yoga every Monday at 6pm to my calendar", "make yoga 90 minutes long", "all of them"], "until 7:30 pm, rep"),
        (["when is the dentist", "Move it to 4:30 PM that day"], "Tuesday 16 March at 4:30 pm"),
        (["push it to the following day, same time"], "Wednesday 17 March at 3:00 pm"),
        (["move the dentist to the day before at 10am"], "Monday 15 March at 10:00 am"),
        (["move the dentist to the day after tomorrow"], "Friday 12 March at 3:00 pm"),
        (["the dentist rang, they've had to shift me to 5pm the same day", "yes"], "Tuesday 16 March at 5:00 pm"),
    ],
)  # fmt: skip
async def test_a_change_leans_on_the_old_time(say, model, said, now):
    replies = [(await say(text)).text for text in [DENTIST, *said]]
    assert now in replies[-1], replies
    assert not model.requests


async def test_a_reminder_for_another_is_theirs_alone(say, house, clock, inbox):
    assert "set for Ada" in (await say("remind Ada to book the van at 5pm")).text
    assert "van" in (await say("what reminders do I have", ADA)).text
    assert "van" not in (await say("what reminders do I have", KIT)).text
    clock.time += timedelta(hours=8)
    await house.jobs.run_due()
    assert "book the van (from Oz)" in inbox.texts[0]


async def test_a_reminder_for_another_can_be_taken_back(say):
    assert "When shall I remind Kit" in (await say("remind Kit to feed the fish")).text
    await say("at 5pm")
    assert "fish" in (await say("what reminders do I have", KIT)).text
    await say("undo")
    assert "fish" not in (await say("what reminders do I have", KIT)).text


@pytest.mark.parametrize(
    ("said", "made"),
    [
        ([DENTIST, "and another one a week later, same time"], "Tuesday 23 March at 3:00 pm, until 4:00 pm"),
        ([DENTIST, "remind me an hour before that to floss"], '"floss" on Tuesday 16 March at 2:00 pm'),
        ([DENTIST, "remind me to floss the day before the dentist"], '"floss" on Monday 15 March at 3:00 pm'),
        ([DENTIST, "remind me 30 minutes after the dentist to eat"], '"eat" on Tuesday 16 March at 4:30 pm'),
        ([DENTIST, "no, hang on, make it 12:30 rather than 3"], 'Moved: "dentist appointment" on Tuesday 16 March at 12:30'),
        (["remind me to take a pill at 1pm", "and again at 9 tonight"], '"take a pill" on Wednesday 10 March at 9:00 pm'),
        (["set a daily reminder for 9:15pm to take a pill"], "at 9:15 pm, repeating every day"),
        (["set a daily alarm for 7am"], "at 7:00 am, repeating every day"),
        (["set my alarm for ten to five this afternoon"], '"alarm" on Wednesday 10 March at 4:50 pm'),
        (["buzz me in eight minutes"], "Timer set for 8 minutes"),
        (["set a rice timer for 20 minutes", "and one for the salmon, 14"], "14 minutes (salmon)"),
        (["set an egg timer for 7 minutes and a potato timer for 25"], "25 minutes (potato)"),
        (["timer for 5 minutes", "is there a timer running", "stick another ten minutes on it"], "15 minutes left"),
        (["timer for 5 minutes", "is there a timer running", "kill it"], "Cancelled: timer"),
        (["add to my calendar: yoga tomorrow at 6pm and brunch on Sunday at 11am"], '"brunch" on Sunday 14 March'),
    ],
)  # fmt: skip
async def test_a_new_entry_may_lean_on_another(say, model, said, made):
    replies = [(await say(text)).text for text in said]
    assert made in replies[-1] and not model.requests, replies
