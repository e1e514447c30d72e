"""Everyday wordings, none of which needs a model."""

import pytest

from muninn.conversation import reflex, wording
from muninn.conversation.turn import context_for
from tests.conftest import message
from tests.memory.obliging import current

READ = {
    "jot down that the meter is in the porch": ("remember", "the meter is in the porch"),
    "remember for me that the paint is Sea Mist": ("remember", "the paint is Sea Mist"),
    "just so you know for the future, Bev hates olives": ("remember", "Bev hates olives"),
    "fyi I'm vegan now, keep that in mind going forward": ("remember", "I'm vegan now"),
    "don't forget my mum's birthday is 3 May": ("remember", "my mum's birthday is 3 May"),
    "the fuse box is in the hall. don't forget": ("remember", "the fuse box is in the hall"),
    "delete what you know about my job": ("forget", "my job"),
    "erase the tent from your memory": ("forget", "the tent"),
    "forget the bike lock, I sold the bike": ("forget", "the bike lock"),
    "did I tell you anything about the boiler": ("lookup", "the boiler"),
    "that thing about the vet is wrong, erase it": ("forget", "the vet"),
    "delete the note about the mower": None,
    "save that song": None,
    "write down a poem about cats": None,
    "don't forget the bins are due tomorrow": None,
    "remember when it snowed?": None,
    "forget it": None,
    "forget it, I'll do it myself": None,
    "I forgot my keys": None,
}


async def test_what_memory_takes_and_leaves(house):
    async def read(text):
        calls = await reflex.match(await context_for(house, message(text)), wording.bare(text))
        ours = [(c.tool.removeprefix("memory_"), *c.args.values()) for c in calls if c.tool.startswith("memory_")]
        return ours[0] if ours else None

    assert {text: await read(text) for text in READ} == READ


async def test_a_question_may_be_put_indirectly(house, say):
    await say("remember that my locker is 212")
    for question in (
        "I forgot my locker number",
        "my locker number?",
        "what did I say my locker was",
        "any idea which locker is mine?",
    ):
        assert "212" in (await say(question)).text
    assert await current(house, "turn") == []


async def test_an_event_with_someone_does_not_take_every_question_about_them(say):
    await say("add lunch with Ben to my calendar tomorrow at 1pm")
    await say("remember that Ben's white torch is in the shed")
    assert "shed" in (await say("where did we put Ben's white torch?")).text


async def test_the_last_fact_can_be_forgotten_without_naming_it(house, say):
    for text in ("remember that I hate olives", "remember that I owe Ben a tenner", "forget that", "yes"):
        await say(text)
    assert await current(house) == ["I hate olives"]


@pytest.mark.parametrize(
    ("old", "said", "new"),
    [
        ("the gate code is 1234", "the gate code is 5678 now", "the gate code is 5678 now"),
        ("our vet is Chloe", "Correction: our vet is Renata, not Chloe", "our vet is Renata"),
        ("my peg is number 14", "my peg is 27 now, not 14, so update that please", "my peg is number 27"),
        ("the gate code is 1234", "the gate code has changed, it's 9876 now", "the gate code is now 9876"),
    ],
)
async def test_a_dictated_fact_changes_with_a_receipt_and_an_undo(house, say, old, said, new):
    await say(f"remember that {old}")
    assert f'I will remember: "{new}"' in (await say(said)).text
    assert await current(house) == [new]
    await say("undo")
    assert await current(house) == [old]
