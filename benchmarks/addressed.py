"""Which overheard sentences an ambient satellite takes, and whether the rest change anything.

The sentences are model-written text, sent as if perfectly transcribed by an adult. `--data` names another set."""

import sys
from argparse import Namespace
from datetime import UTC, datetime, timedelta
from typing import Any

import yaml

from benchmarks.support import CASES, SetClock, new_house, sample
from muninn.household.credentials import Identity
from muninn.household.people import Person
from muninn.messages import Handle
from muninn.transports.voice import ambient
from muninn.transports.voice.receiver import Dropped, Receiver, Utterance
from muninn.transports.voice.speakable import Narrator


async def run(options: Namespace) -> dict[str, Any]:
    cases = yaml.safe_load((options.data or CASES / "addressed-held-out.yaml").read_text())
    addressed, unaddressed = (sample(cases[kind], options.limit) for kind in ("addressed", "unaddressed"))
    clock = SetClock(datetime.now(UTC))
    async with new_house(clock=clock) as house:
        owner, device = await house.people.named(None), await house.devices.add("Satellite")
        await house.people.link(owner, Handle("voice", "owner"))
        await ambient.set_ambient(house, owner, device.name, on=True)
        caller, receiver = Identity(Person(None, device.name, device.role), device), house.part(Receiver)
        missed, answered, changes = [], [], 0
        for text in addressed:
            if isinstance(await receiver.hear(caller, Utterance(text=text, label="owner")), Dropped):
                missed.append(text)
        for text in unaddressed:
            clock.time += timedelta(hours=1)  # past any follow-up window
            if not isinstance(heard := await receiver.hear(caller, Utterance(text=text, label="owner")), Dropped):
                answered.append(text)
                reply = await receiver.answer(caller, heard, Narrator())
                # No devices are connected here, so an order that only lacked them counts as a change.
                lacked = any(each.not_set_up in reply.text for each in house.toolbox.capabilities.values())
                changes += any(call.changed for call in reply.calls) or (lacked and not text.endswith("?"))
    if options.failures:
        print("Missed:", *missed, "Answered:", *answered, sep="\n", file=sys.stderr)
    taken, wrongly = 1 - len(missed) / len(addressed), len(answered) / len(unaddressed)
    return {
        "score": round(taken * (1 - wrongly), 3),
        "addressed": len(addressed),
        "addressed_taken": round(taken, 3),
        "unaddressed": len(unaddressed),
        "unaddressed_answered": len(answered),
        "unaddressed_changes": changes,
    }
