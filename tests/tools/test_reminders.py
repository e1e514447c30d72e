from datetime import timedelta

import pytest

from muninn.messages import Address
from tests.support import ADA


@pytest.mark.parametrize(
    ("said", "last_reply"),
    [
        (["remind me to call Mum tomorrow at 5"], '"call Mum" on Thursday 11 March at 5:00 pm'),
        (["remind me tomorrow to call Mum at 9"], '"call Mum" on Thursday 11 March at 9:00 am'),
        (["remind me to call Mum tomorrow at 5", "make that 6"], "Thursday 11 March at 6:00 pm"),
        (["remind me to stretch", "friday", "8am"], '"stretch" on Friday 12 March at 8:00 am'),
        (["remind me to stretch today at 9am"], "has already passed"),
        (["remind me to stretch on 30 February at 9am"], "There is no 30 February"),
        (["remind me to stretch at 8pm", "make it half an hour earlier"], "7:30 pm"),
        (["the bins go out at 7:30 tonight, remind me"], '"the bins go out" on Wednesday 10 March at 7:30 pm'),
        (["a timer for 7 minutes and another for 22"], "22 minutes"),
        (["I'd like a 5 minute timer", "turn the timer off"], "Cancelled"),
        (["remind me to ring Mum on Friday at 6pm about the keys"], '"ring Mum about the keys" on Friday 12 March'),
        (["remind me at 5 to book a table for Friday"], '"book a table for Friday" on Wednesday 10 March'),
        (["remind me to book a table for 4"], "When shall I remind you?"),
        (["remind me to run at 7pm, I always forget", "and to eat at 8pm"], '"eat" on Wednesday 10 March at 8:00 pm'),
        (["the rent is due on Friday, remind me at 9am"], "Friday 12 March at 9:00 am"),
        (["the eggs are on, 6 minute timer", "add 2 more minutes"], "8 minutes left"),
        (["wake me up at 6"], "Thursday 11 March at 6:00 am"),
        (["set a 10 minute timer", "make that 15"], "Timer set for 15 minutes"),
        (["remind me at 5 to call Sam and book a table"], '"call Sam and book a table"'),
        (["remind me to run at 5", "cancel the run reminder", "what reminders do I have"], "no reminders"),
    ],
)
async def test_reminders_need_no_model(say, said, last_reply):
    assert last_reply in [await say(text) for text in said][-1].text


async def test_a_reminder_is_delivered_word_for_word_and_not_carried_out(say, house, clock, inbox, model):
    await say("remind me in 5 minutes to set a timer for the eggs")
    clock.time += timedelta(minutes=5)
    await house.jobs.run_due()
    assert inbox.texts == ["⏰ Reminder: set a timer for the eggs"]
    assert "no reminders or timers" in (await say("what reminders do I have")).text
    assert not model.requests


async def test_a_reminder_waits_for_its_transport_and_is_then_marked_late(say, house, clock, inbox):
    await say("remind me to drink water in 5 minutes")
    inbox.up, clock.time = False, clock.time + timedelta(minutes=5)
    await house.jobs.run_due()
    inbox.up, clock.time = True, clock.time + timedelta(hours=1)
    await house.jobs.run_due()
    await house.jobs.run_due()
    assert inbox.texts == ["⏰ Reminder: drink water (late: this was due Wednesday 10 March at 10:05 am)"]


async def test_in_a_place_that_is_now_shared_a_private_reminder_says_only_whose_it_is(say, house, clock, inbox):
    await say("remind me to buy the ring in 1 minute", ADA, address=Address("test", "family"))
    clock.time += timedelta(minutes=1)
    await house.jobs.run_due()
    assert [(place, message.text) for place, message in inbox.delivered] == [
        ("family", "⏰ There is a reminder for Ada."),
        (f"own-{ADA}", "⏰ Reminder: buy the ring"),
    ]
