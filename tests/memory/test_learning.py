import asyncio
import os
import signal
import subprocess
import sys
from itertools import count

import pytest

from muninn.errors import ModelError
from muninn.memory import learning, maintenance
from muninn.memory.extraction import find_facts
from muninn.memory.records import Draft, Kind
from muninn.ops.memory_upkeep import RememberingSettings, workbench
from tests.memory.obliging import ObligingModel, current, let_time_pass
from tests.support import ADA, GUS, KIT, OZ

HOBBIES = ["I grow tomatoes", "I keep bees", "I build birdhouses", "I press cider"]


@pytest.fixture
def model():
    return ObligingModel()


async def test_a_statement_is_kept_at_once_and_read_when_idle(house, say):
    await say("I start at Arup next Monday")
    await house.jobs.run_due()
    assert (await current(house, "turn"), await current(house)) == (["I start at Arup next Monday"], [])
    await let_time_pass(house, days=9)
    assert await current(house) == ["I start at Arup on Monday 15 March 2027"]


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("I keep bees", {"who": None}),
        ("I keep bees", {"who": GUS}),
        ("I keep bees", {"unattended": True}),
        ("I keep bees", {"confidence": 0.5}),
        ("is this true?", {"quoted": "I keep bees"}),
        ("my password is hunter2", {}),
        ("add milk to the shopping list", {}),
    ],
)
async def test_what_is_never_kept(house, say, text, facts):
    await say(text, **facts)
    assert not await house.db.all("SELECT * FROM memories")


async def test_reading_waits_for_a_model_that_is_down(house, say, model):
    await say("I keep bees")
    model.script = [ModelError("down")]
    await let_time_pass(house, minutes=2)
    assert await current(house) == []
    await let_time_pass(house, minutes=2)
    assert await current(house) == ["I keep bees"]


async def test_only_the_persons_words_are_read_for_facts_and_never_during_their_turn(house, say, model):
    await say("remember that my hives are in the orchard")
    model.script = ["Your cousin Mabel makes mead."]
    reply = await say("I love my hives")
    assert (reply.model_calls, "orchard" in model.everything_read) == (1, True)
    model.requests.clear()
    model.script = [{"notes": [{"says": "my cousin Mabel makes mead", "topic": "people"}]}]
    await let_time_pass(house, minutes=2)
    assert [request.messages[-1].text for request in model.requests] == ["I love my hives"]
    assert await current(house) == ["my hives are in the orchard"]


async def test_reading_gives_way_to_a_person_and_is_then_done(house, say, model):
    reading = asyncio.Event()

    async def take_for_ever(_request):
        reading.set()
        await asyncio.Future()

    await house.jobs.add("memory.read", key="memory.read")
    await learning.keep_turn(house.part(workbench), Draft(OZ, "I keep bees", house.now(), kind=Kind.TURN))
    model.script = [take_for_ever, "Hello."]
    jobs = asyncio.create_task(house.jobs.run_due())
    await reading.wait()
    async with asyncio.timeout(60):
        assert (await say("hello")).text == "Hello."
        await jobs
    assert await current(house) == ["I keep bees"]


async def test_an_unmarked_correction_holds_before_any_model_has_read_it(say):
    await say("my dentist is Dr Roy")
    await say("my dentist is Dr Lee")
    assert (await say("who is my dentist?")).text == 'You told me today: "my dentist is Dr Lee"'


async def test_what_is_forgotten_while_being_read_stays_forgotten(house, say, model):
    async def forget_meanwhile(_request):
        await house.part(workbench).memories.erase(OZ, [1])
        return {"notes": [{"says": "I keep bees", "topic": "tastes"}]}

    await say("I keep bees")
    model.script = [forget_meanwhile]
    await let_time_pass(house, minutes=2)
    assert not await house.db.all("SELECT * FROM memories")


@pytest.mark.parametrize("correction", ["I live in York now", "remember that I live in York"])
async def test_a_plain_correction_retires_the_fact_its_turn_and_its_episode_at_once(house, say, correction):
    for text in ["I live in Leeds", *HOBBIES]:
        await say(text)
    await let_time_pass(house, hours=4)
    assert "Leeds" in (await current(house, "episode"))[0]
    await say(correction)
    everything = " ".join([text for kind in ("fact", "turn", "episode") for text in await current(house, kind)])
    assert "Leeds" not in everything
    assert "York" in everything
    assert "bees" in everything


async def test_a_judge_settles_what_code_cannot(house, say, model):
    await say("remember that I play tennis")
    await say("I've stopped playing tennis")
    model.script = [{"notes": [{"says": "I've stopped playing tennis", "topic": "routine"}]}, {"verdict": "replaces"}]
    await let_time_pass(house, minutes=2)
    assert await current(house) == ["I've stopped playing tennis"]


async def test_a_correction_may_lean_on_the_message_before(house, say):
    await say("Mia's piano lesson is on Tuesdays")
    await say("sorry, it's on Wednesdays")
    await let_time_pass(house, minutes=2)
    assert await current(house) == ["Mia's piano lesson is on Wednesdays"]
    assert await current(house, "turn") == ["sorry, it's on Wednesdays"]


@pytest.mark.parametrize(
    ("old", "new", "who", "stands"),
    [
        ("bin day is Tuesday", "bin day is Friday now", ADA, False),
        ("bin day is Tuesday", "bin day is Friday now", KIT, True),
        ("I work at Boots", "I work at Tesco now", ADA, True),
    ],
)
async def test_who_may_correct_someone_else(house, say, old, new, who, stands):
    await say(f"remember that {old}", shared=True)
    await say(new, who, shared=True)
    await let_time_pass(house, minutes=2)
    assert (old in await current(house)) is stands


async def test_memories_fade_unless_dictated_lasting_or_used(house, say):
    for text in ["I keep bees", "I'm allergic to wasps", "remember that I grow figs"]:
        await say(text)

    async def strengths():
        rows = await house.db.all("SELECT text, strength, archived FROM memories WHERE kind = 'fact'")
        return {row["text"]: (round(row["strength"], 2), row["archived"]) for row in rows}

    await let_time_pass(house, days=7)
    await let_time_pass(house, days=7)
    assert await strengths() == {"I keep bees": (0.5, 0), "I'm allergic to wasps": (1, 0), "I grow figs": (1, 0)}
    await let_time_pass(house, days=56)
    assert (await strengths())["I keep bees"] == (0.03, 1)
    assert "bees" in (await say("what do you know about bees?")).text


async def test_repeats_merge_with_their_sources_and_kin_are_linked(house, say):
    for text in ["I keep bees in the garden", "I keep bees in my garden", "I keep bees in the garden near the shed"]:
        await say(text)
    await let_time_pass(house, minutes=2)
    assert len(await current(house)) == 2
    assert len(await house.db.all("SELECT * FROM memory_sources")) == 3
    assert len(await house.db.all("SELECT * FROM memory_links")) == 2


async def test_an_episode_that_strays_is_dropped(house, say, model):
    for text in HOBBIES:
        await say(text)
    await let_time_pass(house, minutes=2)
    model.script = [{"summary": "I grow tomatoes, keep bees and press cider with Zelda"}]
    await let_time_pass(house, hours=4)
    assert not model.script
    assert await current(house, "episode") == []


@pytest.mark.parametrize("wanted", [False, True])
async def test_dreams_are_opt_in_and_come_once_a_night(house, say, wanted):
    house.config.save(RememberingSettings, dream=wanted)
    for text in HOBBIES:
        await say(text, shared=True)
    await let_time_pass(house, hours=17)
    await let_time_pass(house, minutes=30)
    assert await house.db.all("SELECT shared FROM memories WHERE kind = 'dream'") == [{"shared": 0}] * wanted


async def test_the_profile_is_capped_private_and_shown_once_when_it_may_help(house, say):
    house.config.save(RememberingSettings, profile_characters=40)
    for text in ["I'm allergic to sesame", *HOBBIES]:
        await say(f"remember that {text}")

    async def profile(text, who=OZ, **facts):
        return [note for note in (await say(text, who, **facts)).notes if note.startswith("About")]

    question = "any advice on being happier?"
    assert await profile("hi") == await profile(question, shared=True) == await profile(question, ADA) == []
    assert await profile(question) == [
        "About Oz, who is speaking and once told you: I'm allergic to sesame; I press cider"
    ]
    assert await profile(question) == []


async def test_being_stopped_at_any_write_loses_and_repeats_nothing(house, say, monkeypatch):
    for text in ["I live in Leeds", "I live in York now", *HOBBIES, "I keep my bees"]:
        await say(text)
    bench, write = house.part(workbench), house.db.write

    async def stopped_at_the_limit(work):
        if next(writes) == limit:
            raise asyncio.CancelledError
        return await write(work)

    monkeypatch.setattr(house.db, "write", stopped_at_the_limit)
    for limit in count():  # noqa: B007  (read by the function above)
        writes = count()
        try:
            await learning.read_backlog(bench)
            await maintenance.connect(bench)
            await maintenance.sum_up_talks(bench, house.now().replace(hour=20))
            break
        except asyncio.CancelledError:
            continue
    monkeypatch.setattr(house.db, "write", write)  # closing the house writes too
    assert len(await current(house)) == 5
    assert len(await current(house, "episode")) == 1
    assert not await house.db.all("SELECT * FROM memory_backlog")


_KILLED_MID_TRANSACTION = """
import asyncio, os, signal, sys
from pathlib import Path
from muninn.app import open_house
from muninn.memory import learning, store
from muninn.ops.memory_upkeep import workbench
from tests.memory.obliging import ObligingModel

store.Memories.supersede = lambda *_: os.kill(os.getpid(), signal.SIGKILL)

async def main():
    async with open_house(Path(sys.argv[1]), backend=ObligingModel()) as house:
        await learning.read_backlog(house.part(workbench))
asyncio.run(main())
"""


@pytest.mark.crash
async def test_a_kill_between_storing_and_superseding_leaves_neither_half(house, say):
    await say("I live in Leeds")
    await say("I live in York now")
    command = [sys.executable, "-c", _KILLED_MID_TRANSACTION, str(house.config.home)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert (await asyncio.to_thread(subprocess.run, command, env=environment)).returncode == -signal.SIGKILL
    assert await current(house) == ["I live in Leeds"]
    await let_time_pass(house, minutes=2)
    assert await current(house) == ["I live in York now"]


@pytest.mark.model
async def test_the_real_model_keeps_the_allergy_and_not_the_lunch(house):
    bench = house.part(workbench)
    found = await find_facts(bench.models, bench.statements_in("I just had some soup. I'm allergic to celery"))
    assert [text for text, _ in found] == ["I'm allergic to celery"]


async def test_a_correction_does_not_carry_the_old_value_along(house, say):
    await say("I live in Leeds")
    await say("we moved from Leeds to York")
    await let_time_pass(house, minutes=2)
    assert await current(house) == ["we moved to York"]
