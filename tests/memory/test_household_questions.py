"""What was said in passing, corrected a moment later, and asked about in other words."""

import pytest

from muninn.conversation.turn import context_for
from muninn.memory.second_thoughts import replacement, takes_back
from muninn.memory.statements import thoughts
from muninn.ops.memory_upkeep import statements_in
from muninn.toolbox import Call
from muninn.toolbox.gate import run_call
from tests.conftest import message
from tests.memory.obliging import ObligingModel, current, let_time_pass
from tests.support import ADA


@pytest.fixture
def model():
    return ObligingModel()


@pytest.mark.parametrize(
    ("said", "sizes"),
    [
        ("nothing with celery, I'm allergic", [2]),
        ("I picked up Wilf. he's my nephew", [2]),
        ("I keep bees. my sister is a vet", [1, 1]),
        ("what is 'I am a pilot and I have a cat' in Welsh", []),
    ],
)
def test_a_clause_that_cannot_stand_alone_stays_with_its_neighbour(said, sizes):
    assert [len(thought) for thought in thoughts(statements_in(said))] == sizes


@pytest.mark.parametrize(
    ("old", "said", "cosine", "fact"),
    [
        ("my gym is Flex", "cancelled that, joined Apex", 0.1, "my gym: joined Apex"),
        ("I drive a Polo", "sold the Polo, got a Leaf instead", 0.5, "got a Leaf instead"),
        ("I keep bees", "sorry, it's raining here", 0.1, None),
        ("my sister is a vet", "she's moved to Lisbon now", 0.3, None),
        ("I'm allergic to nuts", "turns out I'm allergic to kiwi", 0.6, None),
        ("I live in Leeds", "I work at Tesco now", 0.4, None),
    ],
)
def test_only_a_correction_takes_back_the_last_statement(old, said, cosine, fact):
    assert (replacement(old, said) if takes_back(old, said, cosine, is_last=True) else None) == fact


async def test_a_correction_is_found_by_the_old_words_and_by_its_owner_alone(house, say):
    await say("I work at Boots")
    await say("update: left that place, I'm at Fenwick Mills now")
    await let_time_pass(house, days=30)
    assert await current(house) == ["I'm at Fenwick Mills now"]
    reply = await say("where do I work?")
    assert (reply.model_calls, "Fenwick" in reply.text, "Boots" in reply.text) == (0, True, False)
    assert "Fenwick" not in (await say("where do I work?", ADA)).text
    assert "Fenwick" not in (await say("where do I work?", shared=True)).text


async def test_an_unknown_detail_is_admitted_without_a_model(say):
    reply = await say("what's my shoe size?")
    assert (reply.model_calls, reply.text) == (0, "I don't know. Nobody has told me that.")


async def test_the_calendar_keeps_its_questions(house, say):
    await say("I hate my haircut")
    await say("add haircut to my calendar on Friday at 3pm")
    for question, tool in [("when is my haircut?", "calendar_find"), ("what have I got on Friday?", "calendar_list")]:
        assert [call.tool for call in (await say(question)).calls] == [tool]


@pytest.mark.parametrize(("name", "is_there"), [("pilates", True), ("judo", False)])
async def test_the_calendar_takes_what_is_no_time_for_a_name_or_passes_the_question_on(house, say, name, is_there):
    await say("add pilates to my calendar on Friday at 3pm")
    ctx = await context_for(house, message(f"what day is {name}"))
    receipt = (await run_call(ctx, Call("calendar_list", {"when": name}))).receipt
    assert ("pilates" in receipt.text.lower(), not receipt.material) == (is_there, is_there)
