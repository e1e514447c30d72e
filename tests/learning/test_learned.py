from datetime import timedelta

import pytest

from muninn.config import TurnSettings
from muninn.conversation.turn import context_for
from muninn.learning import constraints, reflexes, upkeep
from muninn.learning.base import LearningSettings
from muninn.toolbox import Call, Receipt
from muninn.toolbox.context import Step
from tests.conftest import message
from tests.support import ADA, OZ

HINT = "the cupboard is bare, grab oatcakes for the shopping"
MISSING = "show the zeppelin list"


@pytest.fixture
def hint(say, model):
    async def hint(items=("oatcakes",), **facts):
        model.script = [{"add": {"items": list(items)}}]
        return await say(HINT, **facts)

    return hint


@pytest.fixture
def delegate(say, house, model):
    """A task that the sub-agent carries out."""

    async def delegate(text, **facts):
        house.config.save(TurnSettings, lanes=False)
        model.script = [Call("agent", {"task": text}), Call("lists_add", {"items": ["oatcakes"]}), {"done": True}]
        return await say(text, fresh=True, **facts)

    return delegate


async def notes_for(say, house, model, text, who=OZ, **facts):
    house.config.save(TurnSettings, lanes=False)
    model.script = ["Hm."]
    return " ".join((await say(text, who, fresh=True, **facts)).notes)


async def test_the_fourth_time_needs_no_model(hint, say):
    assert [(await hint()).lane for _ in range(4)] == ["direct", "direct", "direct", "reflex"]
    assert HINT in (await say("!skills")).text
    assert (await hint(who=ADA)).lane == (await hint(shared=True)).lane == "direct"


async def test_other_calls_start_the_count_again(hint):
    lanes = [(await hint([item])).lane for item in ("oatcakes", "oatcakes", "cupboard", "oatcakes", "oatcakes")]
    assert set(lanes) == {"direct"}


@pytest.mark.parametrize("words", ["no, I meant the camping list", "!undo", "remove skill 1"])
async def test_what_was_corrected_or_removed_is_not_learned_again(hint, say, words):
    for _ in range(4):
        await say("clear the shopping list")
        await say("yes")
        await hint()
    assert "the skill" in (await say(words)).text
    assert {(await hint()).lane for _ in range(5)} == {"direct"}


@pytest.mark.parametrize(
    ("text", "calls", "learnable"),
    [
        ("it's gloomy in the den", [Call("home_control", {"do": "on", "target": "den"})], True),
        ("it's gloomy", [Call("home_control", {"do": "on", "target": "den"})], False),
        ("lamp needed in here", [Call("home_control", {"do": "on", "target": "lamp"})], False),
        ("kill it", [Call("home_control", {"do": "off", "target": "it"})], False),
        ("flip the lamp", [Call("home_control", {"do": "off", "target": "lamp"})], False),
        ("sort the lamp", [Call("home_status", {}), Call("home_control", {"do": "on", "target": "lamp"})], False),
        ("lamp for the hour", [Call("home_control", {"do": "set", "target": "lamp", "value": "30%"})], False),
        ("nudge me at 5 about tea", [Call("calendar_remind", {"text": "tea", "when": "at 5"})], False),
        ("same again", [Call("lists_show", {})], False),
        ("any post", [Call("email_list", {})], False),
    ],
)
async def test_only_what_follows_from_the_words_is_learnable(house, text, calls, learnable):
    ctx = await context_for(house, message(text))
    ctx.steps = [Step(call, Receipt("")) for call in calls]
    assert reflexes.follows_from_words(ctx, text) == learnable


async def test_nothing_is_learned_from_outside_content(house, delegate):
    await delegate("add oatcakes to the shopping list", quoted="buy oatcakes")
    assert await house.db.all("SELECT * FROM skills") == []


async def test_a_procedure_comes_back_for_its_person_until_it_is_archived(house, say, model, delegate, clock):
    await delegate("add oatcakes to the shopping list")
    like = "put oatcakes on the shopping list"
    assert "lists_add" in await notes_for(say, house, model, like)
    assert await notes_for(say, house, model, "why do cats purr") == ""
    assert await notes_for(say, house, model, like, ADA) == await notes_for(say, house, model, like, shared=True) == ""
    clock.time += timedelta(days=91)
    await upkeep.curate(house, None)
    assert await notes_for(say, house, model, like) == ""


async def test_the_curator(house, clock):
    for kind, uses, failures, days in [
        ("reflex", 9, 1, 40),
        ("reflex", 4, 3, 0),
        ("procedure", 0, 0, 31),
        ("reflex", 9, 0, 91),
        ("taught", 0, 0, 400),
    ]:
        row = {"kind": kind, "uses": uses, "failures": failures, "used_at": clock.time - timedelta(days)}
        await house.db.insert("skills", owner_id=OZ, shared=False, key=str(days), phrase="", body="", **row)
    await upkeep.curate(house, None)
    archived = [row["archived"] for row in await house.db.all("SELECT archived FROM skills ORDER BY id")]
    assert archived == [None, "failing", "unused", "idle", None]


async def test_the_ledger_names_each_outcome(say, house):
    for text in ("add milk to the shopping list", "undo", MISSING, "why do cats purr", "what is 2 + 2", "no thanks"):
        await say(text)
    outcomes = [row["outcome"] for row in await house.db.all("SELECT outcome FROM run_outcomes ORDER BY id")]
    assert outcomes[:5] == ["corrected", "done", "tool_failure", "model", "done"]
    assert f'"{MISSING}": tool failure (reflex lane, lists_show)' in (await say("!failures")).text
    assert "zeppelin" not in (await say("!failures", shared=True)).text + (await say("!failures", ADA)).text


async def test_a_recurring_failure_becomes_a_constraint_in_its_own_scope(say, house, model):
    await say(MISSING)
    assert "no constraint" in (await say("!review-failures")).text
    await say(MISSING, shared=True)
    assert "no constraint" in (await say("!review-failures", shared=True)).text
    assert "lists_show failed 2 times" in (await say("!review-failures")).text
    assert "no constraint" in (await say("!review-failures")).text
    like = "read the zeppelin list"
    assert "failed 2 times" in await notes_for(say, house, model, like)
    assert await notes_for(say, house, model, like, ADA) == await notes_for(say, house, model, like, shared=True) == ""
    house.config.save(TurnSettings, lanes=True)
    await say("add rope to the zeppelin list")
    await say(MISSING)
    assert await notes_for(say, house, model, like) == ""


async def test_the_daily_review_is_opt_in(say, house):
    await say(MISSING)
    await say(MISSING)
    for wanted in (False, True):
        house.config.save(LearningSettings, daily_review=wanted)
        await constraints.review_daily(house, None)
        assert len(await house.db.all("SELECT 1 FROM memories WHERE kind = 'constraint'")) == wanted


@pytest.fixture
async def zeppelins(say):
    for text in (MISSING, MISSING, "!review-failures", "when I say lift off, show the zeppelin list"):
        await say(text)


async def learned(house):
    return str([await house.db.all(f"SELECT * FROM {table}") for table in ("skills", "run_outcomes", "memories")])


@pytest.mark.parametrize("what", ["the zeppelin", "everything about me"])
@pytest.mark.parametrize("also_a_memory", [True, False])
async def test_forget_reaches_all_of_it(say, house, zeppelins, what, also_a_memory):
    if also_a_memory:
        await say("remember that the zeppelin is in the shed")
    assert (await say(f"forget {what}")).approval_id
    assert "Forgotten" in (await say("yes")).text
    assert "zeppelin" not in await learned(house)


async def test_a_persons_data_is_exported_and_goes_with_them(house, zeppelins):
    exported = await upkeep.export(house, await house.people.get(OZ))
    assert all("zeppelin" in str(exported[part]) for part in ("skills", "runs", "constraints"))
    await house.db.execute("DELETE FROM people WHERE id = ?", OZ)
    assert await learned(house) == "[[], [], []]"
