"""Whatever a household does, private words reach nobody else: not in a reply, a search, a prompt or a derived row."""

import asyncio
import tempfile
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from benchmarks.support import SetClock
from muninn.app import open_house
from muninn.audience import Audience
from muninn.memory.records import Draft
from muninn.messages import Role
from muninn.ops.memory_upkeep import RememberingSettings, workbench
from tests.conftest import message
from tests.memory.obliging import ObligingModel, let_time_pass
from tests.support import ADA, GUS, KIT, NOW, OZ

ROLES = {OZ: Role.ADMIN, ADA: Role.ADULT, KIT: Role.CHILD, GUS: Role.GUEST, None: Role.UNKNOWN}
# Everyone talks of the same things, so that searches, links, merges and corrections all cross between people.
SAYINGS = {
    "tell": ["I keep bees at {}"],
    "chat": ["I keep bees at {}", "I sell honey at {}", "they swarm at {}", "I buy hives at {}"],
    "dictate": ["remember that the hive is in the {} field"],
    "correct": ["the hive is in the {} field now"],
    "share": ["remember that I keep bees at {}", "share that"],
    "unshare": ["remember that I keep bees at {}", "keep that private"],
    "undo": ["remember that the hive is in the {} field", "undo"],
    "forget": ["forget about the bees", "yes"],
    "import": [],
    "night": [],
}
QUESTIONS = ["what do you know about me?", "where is the hive?", "any advice about my bees?"]
STEPS = st.tuples(st.sampled_from(list(SAYINGS)), st.sampled_from([OZ, ADA, ADA, KIT, GUS]), st.booleans())


@settings(max_examples=5)
@given(st.lists(STEPS, min_size=4, max_size=10))
@example([(operation, ADA, shared) for shared in (True, False) for operation in SAYINGS if operation != "forget"])
def test_no_private_text_reaches_anyone_else(steps):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_live(Path(folder), steps))


async def _live(home, steps):
    model = ObligingModel()
    async with open_house(home, clock=SetClock(NOW), backend=model) as house:
        house.config.save(RememberingSettings, dream=True)
        for person_id, role in list(ROLES.items())[:-1]:
            await house.people.add(f"P{person_id}", role)
        memories, private_to, for_family = house.part(workbench).memories, {}, set()

        def check(text, who, shared):
            assert not [word for word, owner in private_to.items() if word in text and (shared or owner != who)]
            assert ROLES[who].covers(Role.CHILD) or not [word for word in for_family if word in text]

        async def say(text, who, shared, fresh=False):
            model.requests.clear()
            reply = await house.turns.answer(message(text, who, shared, fresh=fresh))
            return f"{reply.text} {model.everything_read}"

        for number, (operation, who, shared) in enumerate([*steps, ("night", OZ, False)]):
            word, is_family = f"zq{number}x", who != GUS
            if is_family and (operation == "share" or (shared and operation != "unshare")):
                for_family.add(word)
            else:
                private_to[word] = who
            for position, text in enumerate(SAYINGS[operation]):
                heard = await say(text.format(word), who, shared, fresh=not position)
                check(heard.replace(word, ""), who, shared)
            if operation == "import" and is_family:
                await memories.add(Draft(who, f"I keep bees at {word}", house.now(), shared, source="imported"))
            if operation == "night":
                house.clock.time = house.clock.time.replace(hour=3)
                await let_time_pass(house, days=1)

        for who, role in ROLES.items():
            for shared in (False, True):
                found = await memories.search(Audience(who, role, shared), "bees hive honey", 200)
                check(" ".join(memory.text for memory in found), who, shared)
        for who, shared in [(OZ, False), (ADA, False), (ADA, True), (GUS, False)]:
            for question in QUESTIONS:
                check(await say(question, who, shared, fresh=True), who, shared)
