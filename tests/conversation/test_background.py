import asyncio

import pytest

from muninn.app import open_house
from muninn.messages import Address
from muninn.toolbox import Capability, Effect, Receipt, Risk
from tests.support import ADA, KIT, OZ, Inbox

kiln = Capability("kiln", "the kiln", examples=["fire the kiln", "glaze the pots"])


@kiln.action(Effect.READ, says=["fire the kiln"])
async def fire(ctx):
    """Take as long as the test likes."""
    ctx.listener.status("🔥", "at 900 degrees")
    kiln.lit.set()
    await kiln.cooled.wait()
    return Receipt("Fired.")


@kiln.action(Effect.OUTSIDE, risk=Risk.LESSER, says=["smash the pots"])
async def smash(ctx):
    """Smash the pots."""
    return Receipt("Smashed.", changed=True)


@pytest.fixture
def extra_features():
    kiln.lit, kiln.cooled = asyncio.Event(), asyncio.Event()
    return [kiln]


@pytest.fixture
async def firing(say, house, inbox):
    await say("!bg fire the kiln")
    jobs = asyncio.create_task(house.jobs.run_forever())
    await kiln.lit.wait()
    yield jobs
    jobs.cancel()
    await asyncio.wait([jobs])


async def test_chat_goes_on_and_only_the_owner_sees_or_cancels(firing, say, house, inbox):
    assert "4" in (await say("what is 2 + 2")).text
    assert '"fire the kiln" (🔥 at 900 degrees)' in (await say("!jobs")).text
    assert "kiln" not in (await say("!jobs", shared=True)).text
    assert "no such job" in (await say("!cancel 1", ADA)).text
    assert "Cancelled" in (await say("!cancel 1")).text
    await house.jobs.run_due()
    assert inbox.texts == [] and "no jobs" in (await say("!jobs")).text


async def test_a_job_outlives_the_server(firing, house, clock, model):
    firing.cancel()
    await asyncio.wait([firing])
    kiln.cooled.set()
    async with open_house(house.config.home, clock=clock, backend=model, extra=[kiln]) as again:
        again.outbox.transports["test"] = inbox = Inbox()
        await again.jobs.run_due()
    assert inbox.texts == ['Job 1, "fire the kiln":\n\nFired.']


async def test_a_private_result_stays_out_of_a_place_that_others_joined(say, house, inbox):
    await say("!bg what is 6 * 7", address=Address("test", "family"))
    await say("!bg what is 5 * 7", shared=True)
    await house.jobs.run_due()
    assert [place for place, message in inbox.delivered if "42" in message.text] == [f"own-{OZ}"]
    assert [place for place, message in inbox.delivered if "35" in message.text] == ["family"]


async def test_an_approval_is_queued(say, house, inbox):
    await say("!bg smash the pots")
    await house.jobs.run_due()
    [approval_id] = [message.approval_id for _, message in inbox.delivered if message.approval_id]
    assert (await say(f"!approve {approval_id}")).text == "Smashed."


async def test_limits(say):
    assert "plain words" in (await say("!bg !bg hello")).text
    assert "not allowed" in (await say("!bg hello", KIT)).text
    replies = [await say("!bg hello") for _ in range(6)]
    assert replies[4].text.startswith("Job 5") and "limit" in replies[5].text
