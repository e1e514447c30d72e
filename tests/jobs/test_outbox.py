import asyncio

import pytest

from muninn.messages import Address, OutgoingMessage
from tests.support import OZ


async def test_a_message_whose_own_place_cannot_be_reached_goes_to_another_of_its_persons(house, inbox):
    await house.outbox.send(OutgoingMessage("one", OZ, "tea", Address("terminal", "own")))
    await house.jobs.run_due()
    assert [(place, message.text) for place, message in inbox.delivered] == [(f"own-{OZ}", "tea")]


@pytest.mark.parametrize("first_attempt_works", [True, False])
async def test_arriving_during_a_delivery_neither_repeats_nor_delays_it(house, inbox, first_attempt_works):
    deliver, inbox.up = inbox.deliver, first_attempt_works

    async def arrive_meanwhile(message, address):
        accepted = await deliver(message, address)
        inbox.deliver, inbox.up = deliver, True
        await asyncio.create_task(house.outbox.person_arrived(OZ))
        return accepted

    inbox.deliver = arrive_meanwhile
    await house.outbox.send(OutgoingMessage("one", OZ, "tea"))
    await house.jobs.run_due()
    assert inbox.texts == ["tea"]
