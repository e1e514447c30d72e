import pytest

from muninn.audience import Audience
from muninn.memory.records import Draft, Kind
from muninn.messages import Role
from muninn.tools.memory import memories
from tests.support import ADA, NOW, OZ


@pytest.fixture
def store(house):
    return house.part(memories)


async def heard(store, person_id):
    return {memory.text for memory in await store.search(Audience(person_id, Role.ADULT, False), "car")}


async def test_a_derived_memory_takes_the_narrowest_scope(store):
    common = await store.add(Draft(OZ, "the car is red", NOW, shared=True))
    hers = await store.add(Draft(ADA, "I dented the car", NOW))
    his = await store.add(Draft(OZ, "I want a new car", NOW))
    summary = Draft(OZ, "a red, dented car", NOW, shared=True, kind=Kind.EPISODE)
    assert await store.add_derived(summary, [hers, his]) is None
    await store.add_derived(summary, [common, hers])
    assert summary.text in await heard(store, ADA) - await heard(store, OZ)


async def test_erasing_a_fact_takes_its_source_and_all_made_from_it(store, house):
    turn = await store.add(Draft(OZ, "well, my car is red", NOW, kind=Kind.TURN))
    fact = await store.add_derived(Draft(OZ, "Oz has a red car", NOW), [turn])
    await store.add_derived(Draft(OZ, "Oz likes red cars", NOW, kind=Kind.DREAM), [fact])
    assert await store.erase(ADA, [fact]) == []
    assert len(await store.erase(OZ, [fact])) == 3
    assert await house.db.all("SELECT id FROM memories") == []


async def test_removing_a_person_takes_what_others_derived_from_their_words(store, house):
    source = await store.add(Draft(ADA, "the car is red", NOW, shared=True))
    for text in ("a red car", "red cars"):
        source = await store.add_derived(Draft(OZ, text, NOW, shared=True, kind=Kind.DREAM), [source])
    await house.db.execute("DELETE FROM people WHERE id = ?", ADA)
    assert await heard(store, OZ) == set()


async def test_a_correction_retires_the_old_words_for_those_who_may_hear_it(store):
    turn = await store.add(Draft(OZ, "our car is red", NOW, shared=True, kind=Kind.TURN))
    old = await store.add_derived(Draft(OZ, "the car is red", NOW, shared=True), [turn])
    await store.add_derived(Draft(OZ, "talk of a red car", NOW, shared=True, kind=Kind.EPISODE), [turn])
    assert await store.supersede(old, await store.add(Draft(ADA, "the car is blue", NOW)))
    assert await heard(store, ADA) == {"the car is blue"}
    assert await heard(store, OZ) == {"our car is red", "the car is red"}
