"""Requests amid chatter, slips and other requests; and hints that need a yes."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.config import TurnSettings
from muninn.conversation import clauses, wording
from muninn.conversation.direct import Form, first_that_answers
from muninn.conversation.evidence import Support, after_another_subject, support
from muninn.conversation.grounding import grounded
from muninn.conversation.router import TALK, Route, _labelled
from muninn.conversation.spelling import Speller
from muninn.conversation.talk import NOTHING_DONE
from muninn.conversation.turn import context_for
from muninn.toolbox import Call, Feature
from tests.conftest import message


def routed(action, chance, talk):
    return Route({action.capability: chance, "chat": talk}, {(action.capability, action.name): chance, TALK: talk})


@pytest.mark.parametrize(
    ("text", "chance", "talk", "level"),
    [
        ("stick figs on it", 0.8, 0.2, Support.CLEAR),
        ("we need figs", 0.95, 0.01, Support.CLEAR),
        ("we need figs", 0.8, 0.2, Support.DOUBTFUL),
        ("the figs are all gone", 0.95, 0.01, Support.DOUBTFUL),
        ("we need a holiday", 0.05, 0.9, Support.NONE),
        ("don't add figs", 0.99, 0.0, Support.NONE),
        ("my gran adds the figs last", 0.99, 0.0, Support.NONE),
        ("should we add figs", 0.9, 0.0, Support.DOUBTFUL),
    ],
)
def test_a_change_is_clear_only_with_a_cue_and_the_routers_word(house, text, chance, talk, level):
    add = house.toolbox.actions["lists_add"]
    assert support(add, text, routed(add, chance, talk)) is level


async def test_a_change_that_the_model_first_declined_needs_a_yes(say, model):
    model.script = [{"none": {}}, {"add": {"items": ["capers"]}}]
    asked = await say("could do with some capers on the shopping list")
    assert asked.approval_id and "capers" in asked.text and not asked.calls[0].changed
    assert (await say("yes")).calls[0].changed


def test_a_phrase_copied_from_a_worked_example_is_refused(house):
    draw = house.toolbox.actions["imagine_draw"]
    said, args = next(iter(draw.worked.items()))
    assert grounded(draw, Call(draw.tool, args), "and make it a good one") is None
    assert grounded(draw, Call(draw.tool, args), said)


def test_a_sentence_that_the_model_added_to_a_mail_is_dropped(house):
    send, body = house.toolbox.actions["email_send"], "Thank you for the 2.5 kg of chutney. I have now got it."
    call = grounded(send, Call(send.tool, {"to": "Una", "body": body}), "mail Una thanks for the chutney")
    assert call.args["body"] == "Thank you for the 2.5 kg of chutney."


async def test_a_yes_to_nothing_reaches_no_model(say, model):
    await say("add figs to the shopping list")
    assert "Nothing is waiting" in (await say("yes")).text and not model.requests


async def test_after_a_fruitless_look_up_the_next_capability_is_asked(house, model):
    ctx, capabilities = await context_for(house, message("what did we need")), house.toolbox.capabilities
    forms = [
        Form(capabilities[name], [], {capabilities[name].actions[action]: Support.CLEAR}, sure=False)
        for name, action in (("memory", "lookup"), ("lists", "clear"), ("lists", "show"))
    ]
    model.script = [{"lookup": {"query": "need"}}, {"show": {}}]
    await first_that_answers(ctx, forms, "what did we need")
    assert [step.call.tool for step in ctx.steps] == ["lists_show"]


def test_a_follow_up_leans_to_its_subject_and_talk_keeps_its_chance():
    route = Route({"calendar": 0.5, "chat": 0.3, "lists": 0.2}, {("lists", "show"): 0.2}).leaning_to("lists")
    assert route.best == "lists" and route.intents["lists", "show"] == route.chances["lists"]
    assert (route.chances["chat"], sum(route.chances.values())) == pytest.approx((0.3, 1))


async def test_a_grammar_that_hears_an_order_in_talk_asks_first(house, say):
    eager = Feature("eager")

    @eager.reflex(r".* (cake)\b.*")
    async def add(_ctx, match):
        return Call("lists_add", {"items": [match[1]]})

    house.toolbox.add(eager)
    assert (await say("honestly that cake at the wedding was the best ever")).approval_id


def test_every_heading_among_the_examples_names_an_action(house):
    for capability in house.toolbox.capabilities.values():
        named = {action for _, (name, action) in _labelled(capability) if name == capability.name}
        assert named <= {"", *capability.actions}, capability.name


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("five minute timer, and we're out of rice", 2),
        ("remember that the tent is in the loft, oh and set a timer for 5 minutes", 2),
        ("tell me the time, then add rice to the shopping list", 2),
        ("email Tom to say Monday suits, then put survey in my diary for Monday at 10am", 2),
        ("shoot Tom an email asking about April, and remind me on Friday at 2pm to call the bank", 2),
        ("remember the padlock is brass, and tell me if it will rain", 2),
        ("add candles to the list, remind me at 6 to wrap the present, and turn the porch light on", 3),
        ("delete the laundry reminder and set a timer for 5 minutes", 2),
        ("add figs to the shopping list set a timer for 5 minutes", 2),
        ("remind me at 6 to feed the cat set a timer for 5 minutes", 1),
        ("get rid of the barber reminder and set one for Saturday at 9", 2),
        ("set a timer for 5 minutes " * 15 + "set the world to rights", 1),
        ("look into heat pumps. Take your time and put together a report", 1),
        ("get back to Una, tell her we are away", 1),
        ("remind me at 6 to call Sam and set the table", 1),
        ("add salt, light bulbs and tea to the shopping list", 1),
        ("when I get home, set a timer for 5 minutes", 1),
        ("I need to call the bank at 2pm, remind me", 1),
    ],
)
async def test_a_message_is_divided_only_between_requests(house, text, count):
    assert len(await clauses.requests_in(await context_for(house, message(text)), text)) == count


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("I am so fed up with work, add cocoa to the shopping list", True),
        ("add cocoa to the shopping list, I'm feeling sorry for myself", True),
        ("somebody put the empty tin back. add cocoa to the shopping list", True),
        ("add cocoa to the shopping list, but only if we have none", False),
        ("leave hers alone, add cocoa to the shopping list", False),
        ("my brother said, add cocoa to the shopping list", False),
    ],
)
async def test_only_chatter_is_left_out(house, text, read):
    calls = await clauses.reflex_amid_chatter(await context_for(house, message(text)), text)
    assert [call.args["items"] for call in calls] == ([["cocoa"]] if read else [])


ORDERS = [
    "add figs to the list",
    "set a timer for 5 minutes",
    "turn off the light",
    "play some jazz",
    "what time is it",
]
orders = st.lists(st.sampled_from(ORDERS), min_size=1, max_size=4)
joints = st.sampled_from([" and ", ", then ", ". ", "; ", " + ", ", and also "])


@given(orders, joints)
def test_plain_orders_come_apart_whole_and_in_order(orders, joint):
    assert clauses.by_wording(f"please {joint.join(orders)}") == orders


@given(st.sampled_from(["don't ", "what if I ", "my brother said ", "suppose you "]), orders, joints)
def test_no_part_of_a_remark_is_taken_alone(opening, orders, joint):
    text = opening + joint.join(orders)
    assert wording.stance(text) is wording.Stance.REQUEST or clauses.by_wording(text) == [text]
    assert opening == "don't " or wording.stance(text) is not wording.Stance.REQUEST


def test_slips_are_mended_and_words_are_left(house):
    mended = house.part(Speller).mended
    assert mended("whats the wether tomorow") == "whats the weather tomorrow"
    assert mended("paly it") == "play it"
    for text in ("add limes and leeks", "tell Marck", "mail remnd@example.org", "open calender.txt"):
        assert mended(text) == text


def test_politeness_leaves_the_plain_verb():
    assert wording.bare("Would you mind putting teh light on?") == "put the light on"
    assert wording.bare("Putting up shelves is hard") == "Putting up shelves is hard"


async def test_second_thoughts_undo_even_after_thanks(say, model):
    await say("add figs to the shopping list")
    model.script = ["You are welcome."]
    await say("thanks!")
    assert "Removed figs" in (await say("never mind")).text


async def test_a_fortnight_today_is_a_day_and_a_note_for_the_calendar_is_no_memory(house, say):
    assert house.time_reader(house.now()).parse(
        "for a fortnight today at 2pm"
    ).start.date() == house.now().date() + timedelta(14)
    assert "memory_remember" not in str((await say("fyi for my calendar, the sweep comes on Friday at 8am")).calls)


async def test_a_clause_that_describes_someone_is_no_question_of_its_own(say, model):
    await say("remember that my friend Ben loves baking")
    model.script = ["An apron."]
    assert (await say("any ideas for a present for my friend Ben, who loves baking?")).text == "An apron."


async def test_an_undo_may_come_with_its_reason(say):
    await say("add figs to the shopping list")
    assert "Removed figs" in (await say("hang on, there are some in the bowl. Undo that")).text


async def test_a_question_is_asked_again_without_the_preamble_that_the_model_refused(house, say, model):
    house.config.save(TurnSettings, lanes=False)
    model.script = ["Sorry, I can't assist with that.", "Lima."]
    assert (await say("Humour me, what is the capital of Peru?")).text == "Lima."
    assert model.requests[-1].messages[-1].text == "what is the capital of Peru"


async def test_a_bare_undo_leaves_an_old_change_from_elsewhere(say, clock):
    await say("add figs to the shopping list")
    clock.time += timedelta(hours=1)
    assert (await say("undo", fresh=True)).text == "There is nothing to undo."


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("okay, kill it", True),
        ("and how much does that cost?", True),
        ("kill the music", False),
        ("is it going to rain", False),
    ],
)
def test_what_only_points(text, points):
    assert wording.only_points(text) == points


def test_a_pronoun_from_another_subject_needs_a_yes_and_is_not_searched_for(house):
    stop, search, show = map(house.toolbox.actions.get, ["music_control", "web_search_search", "lists_show"])
    possible = dict.fromkeys([stop, search, show], Support.CLEAR)
    assert after_another_subject(possible) == {stop: Support.DOUBTFUL, show: Support.CLEAR}


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (["the recipe says 350 Fahrenheit, what's that in Celsius?"], "is 176.67 Celsius"),
        (["put some on the shopping list"], "What shall I put"),
        (["add figs to the shopping list", "and dates and all"], "Added dates to"),
        (
            ["add a, b and c to the chores list", "show the chores list", "I did the first two, tick them off"],
            "a and b",
        ),
        (["remember that Kit's teacher is Mrs Vale", "also that his coach is Dwayne"], '"his coach is Dwayne"'),
        (["remember that my locker is number 47", "sorry, got that backwards, it's 74"], '"my locker is number 74"'),
    ],
)
async def test_a_follow_up_needs_no_model(say, model, said, answer):
    replies = [(await say(text)).text for text in said]
    assert answer in replies[-1] and not model.requests, replies


def test_taking_out_of_the_diary_is_no_cue_to_add_and_a_question_is_none_to_remind(house):
    add, remind = house.toolbox.actions["calendar_add"], house.toolbox.actions["calendar_remind"]
    assert add.is_cued_by("one for the diary") and not add.is_cued_by("take it out the diary")
    assert not remind.is_cued_by("remind me what a quince is")


async def test_a_plea_of_inability_is_not_passed_on_for_what_a_tool_can_do(house, say, model):
    house.config.save(TurnSettings, lanes=False)
    model.script = ["As an AI, I can't control your lists.", Call("finish", {})]
    assert (await say("add figs to the shopping list")).text == NOTHING_DONE


def test_a_request_that_is_given_up_is_none_unless_another_follows():
    given_up = "open the gate for the, ah no, forget it, he has gone"
    assert wording.stance(given_up) is wording.Stance.REMARK
    assert wording.stance(f"{given_up}, so lock the door") is wording.Stance.REQUEST
