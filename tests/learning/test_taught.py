import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.learning.sentences import Lesson, read_lesson
from muninn.learning.store import key_of
from muninn.toolbox import Role
from muninn.tools.home.link import HomeSettings
from tests.rigs.home_assistant import home_assistant  # noqa: F401
from tests.support import ADA, GUS, KIT, OZ

LESSON = "when I say pancake day, add flour to the shopping list and set a timer for 10 minutes"
TASK = "turn off the lights and lock the door"


def tools(reply):
    return [call.tool for call in reply.calls if call.ok]


@pytest.mark.parametrize(
    "text",
    [
        f"when I say good night, {TASK}",
        f"When I say “good night”, {TASK}.",
        f"when i say good night {TASK}",
        f"Hey Muninn, from now on whenever I say 'good night' I want you to {TASK}",
        f"every time I say good night then {TASK}",
        f"If I say good night, could you please {TASK}?",
        f"{TASK} when I say good night",
        f'"good night" means {TASK}',
        f"when I say good night I mean {TASK}",
    ],
)
def test_wordings_of_a_lesson(text):
    assert read_lesson(text) == Lesson("good night", TASK)


@pytest.mark.parametrize(
    "text",
    [
        "when I say tea, I mean green tea",
        "when I say good night, my son cries",
        "when I say sit, the dog runs off",
        "if I say good night, what will you do?",
        "what happens when I say good night",
        "email Sam saying I mean it when I say thanks",
        TASK,
    ],
)
def test_what_is_no_lesson(text):
    assert read_lesson(text) is None


@given(st.lists(st.text("abcxyz", min_size=1), min_size=1), st.integers(0, 99), st.integers(0, 99))
def test_a_key_ignores_case_and_punctuation_but_no_figure(words, a, b):
    phrase = " ".join(words)
    assert key_of(f"Muninn, {phrase.upper()}!") == key_of(phrase)
    assert len({key_of(f"{phrase} {a}{joint}{b}") for joint in ("", ".", " ", "-", "+", ":")}) == 6


async def test_a_lesson_is_kept_whole_and_runs_only_on_its_phrase(say, model):
    assert tools(await say(LESSON)) == ["skills_teach"]
    assert tools(await say("Pancake day!")) == ["lists_add", "calendar_timer"]
    assert model.requests == []
    for text, who in [("I love pancake day", OZ), ("pancake day", ADA), ("pancake day", None)]:
        assert not any(call.changed for call in (await say(text, who)).calls)


@pytest.mark.home
async def test_good_night(say, house, home_assistant):  # noqa: F811
    house.config.save(HomeSettings, url=home_assistant.url, token=home_assistant.token)
    assert tools(await say("when I say good night, turn off the lights and lock the front door")) == ["skills_teach"]
    reply = await say("goodnight")
    assert [(call.args["do"], call.ok) for call in reply.calls] == [("off", True), ("lock", True)]
    await say("when I say open sesame, unlock the front door")
    assert (await say("open sesame")).approval_id


async def test_it_wins_over_a_built_in_for_its_exact_phrase_only(say):
    await say('when I say "show the shopping list", set a timer for 5 minutes')
    assert tools(await say("show the shopping list")) == ["calendar_timer"]
    assert (await say("show the camping list")).calls[0].tool == "lists_show"


async def test_a_private_skill_does_not_exist_in_company_until_it_is_shared(say):
    await say(LESSON)
    for text in ("pancake day", "list my skills", "!skills remove 1", "remove the pancake skill"):
        reply = await say(text, shared=True)
        assert "flour" not in reply.text and "pancake day" not in reply.text
    await say("share the pancake day skill")
    assert "lists_add" in tools(await say("pancake day", shared=True))
    assert "flour" not in (await say("!skills", ADA)).text


async def test_it_runs_with_the_role_that_the_caller_has_now(say, house):
    await say(LESSON, KIT)
    await house.db.execute("UPDATE people SET role = ? WHERE id = ?", Role.GUEST, KIT)
    reply = await say("pancake day", KIT)
    assert tools(reply) == [] and "not allowed" in reply.text


async def test_list_remove_and_undo(say):
    await say(LESSON)
    assert '#1 "pancake day": add flour' in (await say("what have I taught you?")).text
    assert tools(await say("forget the pancake day skill")) == ["skills_remove"]
    assert "no skills" in (await say("!skills")).text
    await say("undo")
    assert "lists_add" in tools(await say("pancake day"))


@pytest.mark.parametrize("correction", ["undo", "no, that's wrong"])
async def test_a_correction_retires_it(say, correction):
    await say(LESSON)
    await say("pancake day")
    assert 'retired the skill "pancake day"' in (await say(correction)).text
    assert "lists_add" not in tools(await say("pancake day"))
    await say(LESSON)
    assert "lists_add" in tools(await say("pancake day"))


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("when I say yes, clear the shopping list", {}),
        ("when I say banana, yes", {}),
        ("when I say so, add flour to the shopping list", {}),
        (f"{LESSON}{' and add eggs to the shopping list' * 50}", {}),
        ("when I say banana, !approve 1", {}),
        (f"when I say {'la' * 60}, clear the shopping list", {}),
        (LESSON, {"who": GUS}),
        (LESSON, {"who": None}),
        (LESSON, {"unattended": True}),
        (LESSON, {"confidence": 0.5}),
    ],
)
async def test_a_refused_lesson_does_nothing(say, house, text, facts):
    reply = await say(text, **facts)
    assert reply.text and tools(reply) == []
    assert await house.db.all("SELECT * FROM skills") == []
