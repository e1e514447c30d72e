from datetime import timedelta

import pytest

from tests.support import NOW

pytestmark = pytest.mark.mail

INVITATION = """\
BEGIN:VCALENDAR
VERSION:2.0
METHOD:REQUEST
BEGIN:VEVENT
UID:review@example.com
SUMMARY:Budget review
DTSTART;TZID=W. Europe Standard Time:20270318T150000
DTEND;TZID=W. Europe Standard Time:20270318T160000
END:VEVENT
END:VCALENDAR
"""


def events(*mentions):
    return {
        "kind": "event",
        "events": [{"title": title, "day": day, "time": time, "place": ""} for title, day, time in mentions],
    }


async def test_a_proposal_is_grounded_in_the_mails_date(box, say, model):
    box.put("Newsletter", "No dates here.")
    box.put("Dentist", "See you tomorrow at 3pm. You came on 2 March.", Date=NOW - timedelta(days=1))
    model.script = [events(("Dentist", "tomorrow", "3pm"), ("Invented", "Friday", "9am"), ("Past", "2 March", ""))]
    reply = await say("look through my mail for appointments")
    assert 'Add "Dentist" on Wednesday 10 March at 3:00 pm to your calendar?' in reply.text
    assert "2 mails and found 1 appointment" in reply.text
    assert "Dentist" not in (await say("what's on my calendar today")).text

    assert "no recent mail" in (await say("look through my mail for appointments")).text
    assert len(model.requests) == 1
    model.script = [events(("Dentist", "tomorrow", "3pm"))]
    await say("rescan my mail")
    assert (await say("yes")).calls[0].changed
    assert "Dentist" in (await say("what's on my calendar today")).text


async def test_half_a_date_and_a_cancelled_day_are_not_proposed(box, say, model):
    box.put("Class", "The class on Friday at 6pm is cancelled. The next is on Thursday 18th March at 6pm.")
    model.script = [events(("Class", "Friday", "6pm"), ("Class", "Thursday", "6pm"))]
    assert "found 0 appointments" in (await say("check my mail for appointments")).text
    assert "Thursday 18th March" in str(model.requests[0].schema)


async def test_an_invitation_needs_no_model(box, say):
    box.put("Cancelled", attach=INVITATION.replace("REQUEST", "CANCEL"))
    box.put("Damaged", attach=INVITATION[:90])
    box.put("Invitation", attach=INVITATION)
    reply = await say("any appointments in my email?")
    assert '"Budget review" on Thursday 18 March at 2:00 pm' in reply.text and "found 1 appointment" in reply.text
    assert (await say("yes")).calls[0].changed


async def test_one_of_several_proposals(box, say, model):
    box.put("Term", "Concert on 19 March at 6pm, and sports day on 25 March.")
    model.script = [events(("Concert", "19 March", "6pm"), ("Sports day", "25 March", ""))]
    await say("read my latest email")
    await say("find the appointments in it")
    [added] = (await say("add the second one")).calls
    assert (added.changed, added.args["title"], added.args["when"]) == (True, "Sports day", "2027-03-25")


async def test_mail_waits_while_the_model_is_down(box, say, model):
    box.put("Dentist", "Friday at 3pm.")
    assert "not answering" in (await say("check my mail for appointments")).text
    model.script = [events(("Dentist", "Friday", "3pm"))]
    assert "Friday 12 March" in (await say("check my mail for appointments")).text


async def test_the_poller_is_opt_in_and_proposes_once(box, connect, house, inbox, say):
    async def poll():
        await house.jobs.add("email.watch", key="email.watch")
        await house.jobs.run_due()

    box.put("Invitation", attach=INVITATION)
    await poll()
    assert not inbox.delivered
    await connect(box.address, watch="yes")
    await poll()
    await poll()
    [(place, question)] = inbox.delivered
    assert place == "own-1" and "Budget review" in question.text
    assert (await say(f"!approve {question.approval_id}")).calls[0].changed


@pytest.mark.model
async def test_the_real_model_finds_an_appointment(box, say):
    box.put(
        "Your eye test", "Dear Oz,\n\nWe look forward to seeing you on Tuesday 16 March at 2:30pm.\n\nBright Opticians"
    )
    assert "Tuesday 16 March at 2:30 pm" in (await say("look through my mail for appointments")).text
