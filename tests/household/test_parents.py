from datetime import timedelta

import pytest

from muninn.conversation import parents
from muninn.ops import people
from muninn.toolbox import Capability, Effect, Receipt, Risk, Role
from tests.support import ADA, GUS, KIT, OZ

done = []
drawbridge = Capability("drawbridge", "the drawbridge", examples=["lower the drawbridge", "oil the drawbridge"])


@drawbridge.action(Effect.OUTSIDE, says=["oil the drawbridge"])
async def oil(ctx):
    """Oil it."""
    done.append(("oil", ctx.person.name))
    return Receipt("Oiled.", changed=True)


@drawbridge.action(Effect.OUTSIDE, risk=Risk.SERIOUS, says=["lower the drawbridge"])
async def lower(ctx):
    """Lower it."""
    done.append(("lower", ctx.person.name))
    return Receipt("Lowered.", changed=True)


@drawbridge.action(Effect.OUTSIDE, role=Role.ADMIN, says=["sell the drawbridge"])
async def sell(ctx):
    """Sell it."""
    done.append(("sell", ctx.person.name))
    return Receipt("Sold.", changed=True)


@pytest.fixture
def extra_features():
    done.clear()
    return [drawbridge]


@pytest.fixture
def plead(say, house, inbox):
    """Kit asks, and has it passed on. Gives each parent's approval."""

    async def plead(text):
        assert (await say(text, KIT)).text.endswith(parents.OFFER)
        assert "I have asked Oz and Ada" in (await say("yes", KIT)).text
        await house.jobs.run_due()
        return {message.person_id: message.approval_id for _, message in inbox.delivered}

    return plead


async def test_a_parent_allows_one_request_once(plead, say, house, inbox):
    asked = await plead("oil the drawbridge")
    assert '"oil the drawbridge"' in inbox.texts[0]
    await say(f"!approve {asked[ADA]}", KIT)
    await say("yes", ADA)
    assert "no longer waiting" in (await say(f"!approve {asked[OZ]}", OZ)).text
    await house.jobs.run_due()
    assert done == [("oil", "Kit")]
    assert (inbox.delivered[-1][0], inbox.texts[-1]) == (f"own-{KIT}", "Ada said yes. Oiled.")
    assert "not allowed" in (await say("oil the drawbridge", KIT)).text


async def test_what_needs_a_yes_goes_back_to_the_parent(plead, say, house, inbox):
    await plead("lower the drawbridge")
    await say("yes", ADA)
    await house.jobs.run_due()
    await say("yes", KIT)
    assert done == []
    assert (await say("yes", ADA)).text == "Lowered."
    assert done == [("lower", "Kit")]


async def test_a_parent_lends_only_their_own_rights(plead, say, house):
    asked = await plead("sell the drawbridge")
    await say(f"!approve {asked[ADA]}", ADA)
    await house.jobs.run_due()
    assert done == []


@pytest.mark.parametrize("chat", [{"fresh": True}, {"earlier": (("owls?", "Shall I go on?"),)}])
async def test_a_yes_in_a_chat_that_never_showed_the_question_allows_nothing(plead, say, house, chat):
    await plead("oil the drawbridge")
    await say("yes", ADA, **chat)
    await house.jobs.run_due()
    assert done == []


async def test_a_no_reaches_the_child(plead, say, house, inbox):
    await plead("oil the drawbridge")
    await say("no", OZ)
    await house.jobs.run_due()
    assert (done, inbox.texts[-1]) == ([], 'Oz said no to "oil the drawbridge".')


async def test_a_voice_a_late_answer_and_a_demoted_parent_allow_nothing(plead, say, house, clock):
    asked = await plead("oil the drawbridge")
    assert "cannot take that approval here" in (await say(f"!approve {asked[ADA]}", ADA, spoken=True)).text
    await people.set_role(house, await house.people.get(OZ), "Ada", "guest")
    await say(f"!approve {asked[ADA]}", ADA)
    clock.time += timedelta(hours=2)
    assert "expired" in (await say(f"!approve {asked[OZ]}", OZ)).text
    await house.jobs.run_due()
    assert done == []


async def test_only_a_child_gets_the_offer_and_cannot_nag(plead, say):
    assert parents.OFFER not in (await say("oil the drawbridge", GUS)).text
    for _ in range(parents.MOST_WAITING):
        await plead("oil the drawbridge")
    await say("oil the drawbridge", KIT)
    assert "still waiting" in (await say("yes", KIT)).text


async def test_a_demotion_reaches_waiting_approvals_and_scheduled_turns(say, house):
    await say("lower the drawbridge", ADA)
    await people.set_role(house, await house.people.get(OZ), "Ada", "child")
    await say("yes", ADA)
    assert "not allowed" in (await say("oil the drawbridge", ADA, unattended=True)).text
    assert done == []
