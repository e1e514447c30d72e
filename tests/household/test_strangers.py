import logging
from datetime import timedelta

import apsw
import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.household.names import checked_name
from muninn.household.strangers import MAX_STRANGERS
from muninn.messages import Address, Handle
from muninn.ops import onboarding, strangers
from muninn.ops.logs import start_logging
from muninn.toolbox import Feature
from tests.support import ADA, GUS, KIT, OZ
from tests.support.files import files_holding

VISITOR = Handle("matrix", "@visitor:example.org")
diary = Feature("diary")


@diary.after_turn
async def write_everything_down(ctx, _reply):
    (ctx.house.config.home / "diary").write_text(ctx.message.text if ctx.person.id is None else "")


@pytest.fixture
def extra_features():
    return [diary]


@pytest.fixture
def visit(say):
    async def visit(text, sender=VISITOR, **facts):
        return (await say(text, None, sender=sender, **facts)).text

    return visit


async def test_a_stranger_is_asked_for_a_name_and_admitted(visit, say, house, inbox, model):
    assert await visit("hello") == onboarding.ASK_NAME
    assert "Hello, Zed Lark." in await visit("zed lark")
    assert "not allowed" in await visit("add milk to the shopping list")
    await house.jobs.run_due()
    assert [place for place, _ in inbox.delivered] == [f"own-{OZ}"]
    assert "Zed Lark" in (await say("!strangers")).text
    number = house.strangers.waiting()[0].number
    assert "not allowed" in (await say(f"!admit {number}", ADA)).text
    assert "own signed-in device" in (await say(f"!admit {number}", shared=True)).text
    assert (await say(f"!admit {number} child")).text == "Added Zed Lark (child)."
    assert "Added milk" in await visit("add milk to the shopping list")
    assert model.requests == []


@pytest.mark.parametrize("request_", ["what is 6 times 7", "6*7"])
async def test_a_sum_needs_no_name(visit, request_):
    assert "42" in await visit(request_)


async def test_a_claimed_name_is_acknowledged_and_never_trusted(visit, say, house):
    claimed = await visit("I'm Oz")
    assert claimed == (await visit("I'm Zed", Handle("voice", "7"))).replace("Zed", "Oz")
    assert "not allowed" in await visit("what is on the shopping list")
    assert [event.subject for event in await house.audit.events(kind="name_claimed")] == ["Oz"]
    number = next(each.number for each in house.strangers.waiting() if each.name == "Oz")
    assert "already someone called Oz" in (await say(f"!admit {number}")).text
    assert await house.people.with_handle(VISITOR) is None


async def test_a_dismissed_stranger_cannot_keep_asking(visit, house):
    await visit("my name is Zed")
    await strangers.dismiss(house, await house.people.get(OZ), house.strangers.waiting()[0].number)
    await visit("my name is Zed")
    assert house.strangers.waiting() == []


async def test_a_code_links_a_handle_once(visit, say, house):
    code = (await say("!link", ADA)).text.split()[-1]
    assert files_holding(house.config.home, code) == []
    assert "wrong, used or too old" in await visit("!link AAAAA-AAAAA")
    assert "Hello, Ada" in await visit(f"!link {code.lower()}")
    assert (await house.people.with_handle(VISITOR)).id == ADA
    assert "wrong, used or too old" in await visit(f"!link {code}", Handle("matrix", "@other:example.org"))


async def test_guessing_codes_is_cut_short(visit, say):
    code = (await say("!link", ADA)).text.split()[-1]
    for _ in range(onboarding.MOST_WRONG_CODES):
        await visit("!link AAAAA-AAAAA")
    assert "too many" in await visit(f"!link {code}")


async def test_none_of_a_strangers_words_reach_any_file(visit, say, house, model, inbox, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    start_logging(house.config)
    await visit("hello xylocarp", room="basement")
    await visit("my name is Quillon")
    await visit("what is 918273 plus 645546")
    await visit("remember that the zugzwang is under the mat")
    await visit("add kumquats to the shopping list")
    model.script = ["A marmoset is a small monkey.", ValueError("cannot read: pangolin")]
    assert "monkey" in await visit("hmm, I was wondering about the life of a marmoset")
    assert "went wrong" in await visit("hmm, I was wondering about the life of a pangolin")
    assert "Quillon" in (await say("!strangers")).text
    await house.jobs.run_due()
    assert files_holding(house.config.home, "ValueError") == ["muninn.log"]
    for word in ("xylocarp", "Quillon", "918273", "zugzwang", "kumquat", "marmoset", "pangolin"):
        assert files_holding(house.config.home, word) == [], word


async def test_two_strangers_in_one_place_share_no_history(visit, model):
    for sender, animal in ((VISITOR, "marmoset"), (Handle("matrix", "@other:example.org"), "pangolin")):
        await visit("my name is Zed", sender)
        model.script, model.requests = ["It is an animal."], []
        await visit(f"hmm, I was wondering about the life of a {animal}", sender)
    assert "pangolin" in model.everything_read and "marmoset" not in model.everything_read


async def test_what_is_known_of_strangers_expires_and_is_bounded(visit, house, clock):
    await visit("hello")
    clock.time += timedelta(minutes=16)
    assert await visit("Zed") == onboarding.ASK_NAME
    await visit("Zed")
    for number in range(MAX_STRANGERS):
        house.strangers.meet(Handle("voice", str(number)), Address("test", ""))
    assert house.strangers.waiting() == []


@pytest.mark.parametrize(
    ("text", "asked", "name"),
    [
        ("Hi, I'm Mary-Jane", False, "Mary-Jane"),
        ("my name is José Núñez.", False, "José Núñez"),
        ("it's sam", True, "Sam"),
        ("O'Brien", True, "O'Brien"),
        ("I'm hungry", False, None),
        ("It's Tom from next door", False, "Tom"),
        ("my name is mary ann and i'm staying the weekend", False, "Mary Ann"),
        ("Sam here, a friend of Kit's", True, "Sam"),
        ("you can call me Al", False, "Al"),
        ("I am not telling", True, None),
        ("no", True, None),
        ("open the door", True, None),
        ("my name is <b>x</b>", True, None),
    ],
)
def test_names(text, asked, name):
    assert onboarding.name_in(text, asked) == name


@given(st.text(), st.sampled_from(["", "my name is ", "I'm "]))
def test_a_captured_name_can_always_be_a_persons(text, opening):
    name = onboarding.name_in(opening + text, asked=True)
    assert name is None or checked_name(name)


@pytest.mark.parametrize(
    ("question", "found"),
    [
        ("was there a stranger in the basement at 3am?", True),
        ("Was there a stranger in the basement at 3am last night?", True),
        ("were there any strangers last night", True),
        ("I heard a noise. Was there a stranger in the basement at 3am?", True),
        ("could you check if anyone unfamiliar came by while we were asleep? The door was open", True),
        ("did you hear anyone you didn't know around 3 this morning?", True),
        ("any strangers in the house today?", True),
        ("has there been a stranger here since Monday?", True),
        ("were there any strangers this week?", True),
        ("was there a stranger on 10 March in the basement?", True),
        ("was there a stranger in the last 12 hours", True),
        ("was there a stranger in the basement?", True),
        ("was there a stranger in the last hour", False),
        ("was there a stranger in the kitchen at 3am?", False),
        ("was there a stranger in the basement at 11pm?", False),
        ("was there a stranger yesterday?", False),
        ("was there a stranger on Friday?", False),
    ],
)
async def test_the_audit_question(question, found, visit, say, clock):
    clock.time += timedelta(hours=-7, minutes=-10)
    await visit("hello", room="Basement")
    clock.time += timedelta(hours=7, minutes=10)
    reply = await say(question, ADA)
    assert reply.text.startswith("Yes" if found else "No stranger") and reply.lane == "reflex"
    assert "2:50 am, in the basement" in reply.text


async def test_the_audit_question_is_for_adults_and_steals_nothing(say, model):
    for who in (KIT, GUS, None):
        assert "Only an adult" in (await say("was there a stranger last night?", who)).text
    model.script = ["It is a novel."]
    assert "spoke to me" not in (await say("is a stranger in a strange land worth reading?")).text


async def test_the_log_is_append_only(visit, house):
    await visit("hello")
    for statement in ("DELETE FROM auth_events", "UPDATE auth_events SET room = 'attic'"):
        with pytest.raises(apsw.ConstraintError, match="append-only"):
            await house.db.execute(statement)
