import asyncio
from datetime import timedelta

import pytest

from muninn.config import ModelSettings, TurnSettings
from muninn.conversation.claims import claims_effect
from muninn.errors import ModelError
from muninn.models.chat import Call
from muninn.models.ollama_backend import OllamaBackend
from muninn.ports import Listener
from tests.support import ADA, GUS

AGENT = Call("agent", {"task": "do it"})
FINISH = Call("finish")
ADD_MILK = Call("lists_add", {"items": ["milk"]})


@pytest.fixture
def lanes_off(house):
    house.config.save(TurnSettings, lanes=False)


async def items(house):
    return [row["text"] for row in await house.db.all("SELECT text FROM list_items WHERE state = 'open'")]


class Screen(Listener):
    shown = ""

    def text(self, chunk):
        self.shown += chunk


async def test_with_the_model_down_reflexes_work_and_talk_fails_by_name(say):
    assert (await say("add milk to the shopping list")).text == "Added milk to the shopping list."
    reply = await say("how are you")
    assert (reply.failure, reply.text) == ("model", "The model server is not answering.")


async def test_empty_and_overlong_messages(say):
    assert await say("  \n") is None
    assert "32,000" in (await say("a" * 32_001)).text


async def test_the_direct_lane_takes_one_model_call(say, model, house):
    model.script = [{"add": {"items": ["butter"]}}]
    reply = await say("could do with butter on the list")
    assert (reply.lane, reply.model_calls, await items(house)) == ("direct", 1, ["butter"])


async def test_an_invented_argument_is_not_acted_on(say, model, house):
    model.script = [{"add": {"items": ["rice"]}}, "Which item?"]
    assert (await say("could do with butter on the list")).lane == "conversation"
    assert await items(house) == []


@pytest.mark.parametrize(
    "text", ["don't add milk to the list", "what if I add milk to the list", "I added milk to the list", "is milk on the list?", "add milk to the list, actually never mind"]
)  # fmt: skip
async def test_remarks_and_questions_change_nothing_even_if_the_model_tries(say, model, house, text):
    async def eager(request):
        return {"add": {"items": ["milk"]}} if request.schema else AGENT if len(request.tools) == 1 else ADD_MILK

    model.script = [eager] * 40
    await say(text)
    assert await items(house) == []


async def test_a_claim_with_no_receipt_is_neither_streamed_nor_sent(say, model):
    model.script = ["Good idea. I've added it to your list. Enjoy the day. ", FINISH]
    reply = await say("I love a good cheese", listener=(screen := Screen()))
    assert "added" not in reply.text + screen.shown
    assert "not changed anything" in reply.text


async def test_receipts_are_sent_when_the_model_fails_afterwards(say, model, lanes_off):
    model.script = [AGENT, ADD_MILK, ModelError("It broke.")]
    assert (await say("add milk")).text == "Added milk to the shopping list.\nIt broke."


async def test_a_repeated_call_is_nudged_and_not_run(say, model, lanes_off):
    model.script = [AGENT, ADD_MILK, {"done": False, "missing": "eggs"}, ADD_MILK, FINISH]
    assert len((await say("add milk and eggs")).calls) == 1
    assert "Change tack" in model.requests[4].messages[-1].text
    assert model.requests[4].tools


async def test_the_completion_check_feeds_back_the_gap(say, model, house, lanes_off):
    eggs = Call("lists_add", {"items": ["eggs"]})
    model.script = [AGENT, ADD_MILK, {"done": False, "missing": "eggs"}, eggs, {"done": True}]
    await say("add milk and eggs")
    assert await items(house) == ["milk", "eggs"]


async def test_a_sub_agent_that_only_takes_notes_is_stopped(say, model, lanes_off):
    model.script = [AGENT, *(Call("scratchpad", {"note": str(number)}) for number in range(5)), "Sorry."]
    reply = await say("sort out my list")
    assert (reply.failure, reply.text) == ("round_limit", "Sorry.")


async def test_the_last_round_has_no_tools(say, model, lanes_off, monkeypatch):
    monkeypatch.setattr("muninn.conversation.subagent.ROUNDS", 3)
    notes = [Call("scratchpad", {"note": str(number)}) for number in range(2)]
    model.script = [AGENT, *notes, "I give up.", "Sorry."]
    assert (await say("sort out my list")).failure == "round_limit"
    assert [bool(request.tools) for request in model.requests[2:4]] == [True, False]


async def test_an_empty_or_garbled_reply_is_asked_for_again_four_times(say, model):
    model.script = ["", '{"name": "nonsense", "arguments": {}}', "", "", ""]
    assert (await say("hello")).failure == "empty_reply"
    assert [bool(request.tools) for request in model.requests] == [True, False, False, False, False]


async def test_a_change_that_the_words_do_not_ask_for_needs_a_yes(say, model, house, lanes_off):
    model.script = [AGENT, ADD_MILK]
    assert (await say("groceries, milk")).approval_id
    assert await items(house) == []


async def test_each_prompt_starts_with_the_one_before(say, model, clock):
    model.script = ["Hello.", "It is Wednesday.", "Fine."]
    for text in ["hi", "how was your day", "how are you"]:
        await say(text)
        clock.time += timedelta(minutes=1)
    first, second, third = (list(request.messages) for request in model.requests)
    assert second[: len(first)] == first
    assert third[: len(second)] == second


async def test_history_stays_with_its_speaker_and_audience(say, model):
    model.script = ["Oh dear."] * 3
    await say("I feel sad about zanzibar")
    model.requests.clear()
    await say("hi", shared=True)
    await say("hi", ADA)
    assert "zanzibar" not in model.everything_read


async def test_a_long_conversation_is_summarised_and_stays_in_budget(say, model, house):
    async def answer(request):
        return "They chatted about ravens." if request.tier == "fast" else "Is that so. " * 40

    model.script = [answer] * 99
    for number in range(14):
        await say(f"hello again, friend number {number}")
    house.models.queues.clear()
    await house.jobs.run_due()
    await say("hello")
    sent = " ".join(message.text for message in model.requests[-1].messages)
    assert "ravens" in sent
    assert len(sent) < 6000


async def test_two_requests_in_one_sentence_are_undone_together(say, house):
    assert len((await say("add milk to the shopping list and set a timer for 5 minutes")).calls) == 2
    await say("undo")
    assert (await items(house), await house.jobs.waiting("reminder")) == ([], [])
    assert (await say("undo")).text == "There is nothing to undo."


async def test_stop_cancels_the_running_turn(say, model):
    started = asyncio.Event()

    async def hang(_request):
        started.set()
        await asyncio.sleep(60)

    model.script = [hang]
    turn = asyncio.create_task(say("tell me a story"))
    await started.wait()
    await say("!stop")
    assert (await turn).failure == "cancelled"


async def test_a_message_that_arrives_twice_runs_once(say, house):
    first = await say("set a timer for 5 minutes", id="one")
    assert (await say("set a timer for 5 minutes", id="one")).text == first.text
    await house.db.execute("DELETE FROM exchanges")  # as if killed before the reply
    assert (await say("set a timer for 5 minutes", id="one")).text == first.text
    assert len(await house.jobs.waiting("reminder")) == 1


async def test_what_is_not_set_up_is_said_with_its_cure(say):
    assert "muninn connect home" in (await say("is it going to rain today")).text


async def test_a_forbidden_tool_is_refused_and_absent_from_the_prompt(say, model, house):
    assert "not allowed" in (await say("add milk to the shopping list", GUS)).text
    house.config.save(TurnSettings, lanes=False)
    model.script = [AGENT, FINISH, "No."]
    await say("add milk to the shopping list", GUS)
    assert "lists" not in str(model.requests[1].tools)


async def test_commands(say):
    assert "!undo" in (await say("!help")).text
    assert 'Did you mean "help"' in (await say("!hlep")).text


async def test_a_full_disk_is_named_and_damages_nothing(say, house):
    await say("add milk to the shopping list")
    await house.db.execute("PRAGMA max_page_count = 1")
    reply = await say("add " + ", ".join(f"x{n}" * 4 for n in range(30)) + " to the shopping list")
    for number in range(200):
        if not reply.calls or not reply.calls[0].ok:
            break
        kept = await items(house)
        reply = await say(f"add {'y' * 200}{number} to the shopping list")
    assert "disk space" in reply.text
    assert await items(house) == kept


@pytest.mark.model
async def test_hi_is_cheap_and_the_next_message_reuses_it(say, house):
    first, second = await say("hi"), await say("how are you?")
    assert first.text and not first.calls
    assert first.prompt_tokens <= 350
    if not isinstance(await house.models.backend(house.config[ModelSettings]), OllamaBackend):  # it does not tell
        assert second.cached_tokens >= first.prompt_tokens


@pytest.mark.model
async def test_the_real_model_fills_a_form(say, house):
    assert (await say("could do with some olives on the shopping list")).lane == "direct"
    assert "olives" in (await items(house))[0]


@pytest.mark.parametrize(
    ("sentence", "is_claim"),
    [
        ("Ticked walnuts back onto the list.", True),
        ("Sure, I can set a timer for you.", True),
        ("I'll stop remembering that.", True),
        ("Your haircut will be moved to 4 PM.", True),
        ("A week later, you will be reminded.", True),
        ("Great! You've ticked off the kettle.", True),
        ("I'll get the kettle boiling.", True),
        ("The pool will be closed on Sunday.", False),
        ("Put the eggs in cold water.", False),
        ("Set the oven to 180.", False),
    ],
)
def test_what_counts_as_a_claim(sentence, is_claim):
    assert claims_effect(sentence) == is_claim
