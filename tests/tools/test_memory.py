import re
from datetime import timedelta

import pytest

from muninn.memory.records import Draft, Kind
from muninn.memory.settings import RecallSettings
from muninn.tools.memory import memories
from tests.support import ADA, NOW, OZ


async def test_a_fact_is_recalled_later_by_its_owner_alone_until_shared(say):
    await say("remember that the spare key is under the pot", ADA)
    assert "pot" not in (await say("where is the spare key", OZ)).text
    await say("share that", ADA)
    assert "under the pot" in (await say("where is the spare key", OZ, fresh=True)).text


async def test_forgetting_asks_first(say):
    await say("remember that the spare key is under the pot")
    assert "under the pot" in (await say("forget the spare key")).text
    await say("yes")
    assert "pot" not in (await say("what do you know about the spare key")).text


async def facts(house):
    rows = await house.db.all("SELECT text FROM memories WHERE kind = 'fact' AND superseded_by IS NULL")
    return [row["text"] for row in rows]


@pytest.mark.parametrize(
    "said",
    [
        ["You've got my locker down as number 12, but it's 21. Can you fix that?"],
        ["you have my locker as 12 but it should be number 21"],
        ["Update your notes: my locker is 21 now, not 12"],
        ["my locker isn't 12 any more, it's 21"],
        ["update my locker from 12 to 21"],
        ["what's my locker", "that's wrong, it's 21"],
        ["no, it's 21"],
        ["sorry, 21, not 12"],
        ["what's my locker", "it's changed to 21"],
        ["update my locker to 21"],
        ["change my locker in your memory to 21"],
    ],
)
async def test_a_correction_mends_the_fact_and_can_be_undone(say, house, said):
    await say("remember that my locker is number 12")
    for text in said:
        await say(text)
    [fact] = await facts(house)
    assert re.fullmatch("my locker is (now |number )?21", fact)
    await say("undo")
    assert await facts(house) == ["my locker is number 12"]


@pytest.mark.parametrize(
    ("fact", "said", "who"),
    [
        ("Ben is home on Fridays", "Ben is at school, not home", OZ),
        ("my locker is 12", "my locker is 21, not 12?", OZ),
        ("my locker is 12", "you've got my locker down as 12, but it's 21", ADA),
    ],
)
async def test_what_only_looks_like_a_correction_mends_nothing(say, house, model, fact, said, who):
    await say(f"remember that {fact}", OZ, shared=True)
    model.script = ['{"none": {}}'] * 4
    await say(said, who, fresh=True)
    assert fact in await facts(house)


async def test_what_was_just_recalled_can_be_forgotten(say, house):
    for text in ("remember that my locker is 12", "what's my locker", "you can forget that now", "yes"):
        await say(text)
    assert await facts(house) == []


def on_disk(house):
    return b"".join(file.read_bytes() for file in house.config.home.rglob("*") if file.is_file()).lower()


@pytest.mark.parametrize("request_", ["forget the safe code", "forget that the safe code is zq7xkw"])
async def test_forgetting_leaves_no_bytes_and_spares_the_rest(say, house, model, request_):
    await say("remember that the tent is in the loft")
    await say('remember that the safe code is "zq7xkw"')
    await say("share that")
    await say("what is the safe code", ADA)
    model.script = ["It is zq7xkw."]
    await say("I wonder about the code of the safe", ADA)
    await house.part(memories).add(Draft(OZ, "well the safe code is zq7xkw now", NOW, kind=Kind.TURN))
    await say(request_)
    assert b"zq7xkw" in on_disk(house)
    assert "14 days" in (await say("yes")).text
    assert b"zq7x" not in on_disk(house)
    assert "loft" in (await say("where is the tent")).text


async def test_forgetting_erases_the_question_that_waited_in_the_outbox(say, house):
    await say("remember that the safe code is zq7xkw", shared=True)
    await say("forget the safe code", shared=True)
    assert "Forgotten" in (await say("yes")).text
    assert b"zq7x" not in on_disk(house)


async def test_nobody_forgets_for_another(say):
    await say("remember that the tent is in the loft", ADA, shared=True)
    assert "no memory of yours" in (await say("forget the tent")).text


async def test_an_answer_says_who_told_it_and_when(say, clock):
    await say("remember that the tent is in the loft", ADA, shared=True)
    clock.time += timedelta(30)
    assert (await say("where is the tent")).text == 'Ada told me on Wednesday 10 March: "the tent is in the loft"'


@pytest.mark.parametrize("query", ["when is dad's birthday", "what size shoes does Ben wear", "my locker", "the vet"])
async def test_a_near_miss_is_not_an_answer(say, call, query):
    for fact in ("mum's birthday is 4 June", "Ida takes size 3 shoes", "my locker is 212"):
        await say(f"remember that {fact}", ADA, shared=True)
    assert (await call("memory_lookup", query=query)).receipt.text.startswith("I don't know")


async def test_the_newer_of_two_conflicting_facts_comes_first(say, call, clock):
    for fact in ("the spare key is under the pot", "we moved the spare key to the shed", "the car key is on the hook"):
        await say(f"remember that {fact}")
        clock.time += timedelta(1)
    first, *rest = (await call("memory_lookup", query="where is the spare key")).receipt.text.splitlines()
    assert "shed" in first
    assert all(line.startswith("Before that, you ") for line in rest if "pot" in line)


async def test_a_surprise_for_the_family_stays_private(say):
    assert "private" in (await say("remember that I booked Rome as a surprise for the family")).text
    assert (await say("remember for the family: the bins go out on Monday")).text.endswith("with the family).")


async def test_what_is_known_about_me_depends_on_who_listens(say):
    await say("remember that I am learning the oboe")
    assert "oboe" in (await say("what do you know about me?")).text
    assert "oboe" not in (await say("what do you know about me?", shared=True)).text
    assert "oboe" not in (await say("what do you know about me?", ADA)).text


async def test_a_faded_fact_is_found_when_asked_for_and_revives(say, house):
    await say("remember that the tent is in the loft")
    await house.db.execute("UPDATE memories SET archived = 1")
    assert "loft" in (await say("where is our tent")).text
    assert not await house.db.all("SELECT id FROM memories WHERE archived")


async def test_the_chat_model_can_be_the_gate(say, call, house, model):
    await say("remember that the stopcock is behind the dryer")
    house.config.save(RecallSettings, gate="model")
    model.script = [{"helpful": [1, 9]}]
    assert "dryer" in (await call("memory_lookup", query="how do I turn off the water")).receipt.text


async def test_forgetting_everything_spares_other_people(say, house):
    await say("remember that I am learning the oboe")
    await say("remember that I am learning the harp", ADA)
    assert "oboe" in (await say("forget everything about me")).text
    await say("yes")
    assert b"oboe" not in on_disk(house)
    assert "harp" in (await say("what do you know about me", ADA)).text


async def test_an_allergy_is_shown_whatever_the_model_says(say, model):
    await say("remember that Ada is allergic to peanuts")
    await say("remember that Kit has a shellfish allergy")
    model.script = ["Yes, a good choice."] * 3
    reply = await say("Would satay be a good dinner for Ada?", fresh=True)
    assert reply.text.startswith('Keep in mind: "Ada is allergic to peanuts"')
    assert "shellfish" not in reply.text


async def test_a_question_in_other_words_is_answered_by_quoting_the_fact(say):
    await say("remember that I have played the cello since I was six")
    reply = await say("what instrument do I play?", fresh=True)
    assert (reply.model_calls, "cello" in reply.text) == (0, True)
