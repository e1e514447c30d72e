import pytest

from muninn.audience import Audience
from muninn.memory.records import RECALLED, Draft, Kind
from muninn.memory.store import Memories
from muninn.memory.view import View
from muninn.messages import Role
from muninn.models.embedder import Embedder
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


@pytest.fixture
async def crowded(store):
    await store.add_all([Draft(OZ, f"{number * 7919:x}zqx", NOW) for number in range(2000)])


async def test_an_erased_word_is_not_left_as_a_signpost_of_the_index(house, store, crowded):
    async def signposts():
        return {row["term"][1:].decode() for row in await house.db.all("SELECT term FROM memory_words_idx")} - {""}

    # The newest SQLite moves such a signpost itself, unless this is off.
    await house.db.execute("INSERT INTO memory_words (memory_words, rank) VALUES ('secure-delete', 0)")
    start = max(await signposts(), key=lambda start: (len(start), start))
    await store.erase(
        OZ, [row["id"] for row in await house.db.all("SELECT id FROM memories WHERE text LIKE ?", f"{start}%")]
    )
    assert start in await signposts()
    await store.scrub()
    assert start not in await signposts()


async def test_a_look_at_a_few_memories_does_not_walk_through_all(house, store, crowded):
    steps = []

    def look(sql):
        view = View(sql, Audience(OZ, Role.ADULT, False), RECALLED, store.embedder.name)
        sql.set_progress_handler(lambda: bool(steps.append(100)), 100)
        view.latest_versions(view.get([7]) + view.around([8], 2) + view.newest(1))
        view.meanings([9]), view.containing("1eefzqx", 5), view.facts_from(7), view.links([7])
        View(sql, view.audience, [Kind.SKILL], store.embedder.name).count(1)
        View(sql, view.audience, RECALLED, store.embedder.name, corrected=True).count(1)
        sql.set_progress_handler(None)

    await house.db.execute("UPDATE memories SET said_at = said_at + id")
    await house.db.read(look)
    assert sum(steps) < 2000


async def test_another_model_of_the_same_size_rebuilds_the_vectors_too(house, store):
    class Opposite(Embedder):
        name = "opposite"

        async def embed(self, texts):
            return -await super().embed(texts)

    await store.add(Draft(OZ, "the car is red", NOW))
    changed, audience = Memories(house.db, Opposite(), house.now), Audience(OZ, Role.ADULT, False)
    assert await changed.similar(audience, "the car is red") == []
    await changed.fill_vectors()
    assert [round(cosine, 1) for _, cosine in await changed.similar(audience, "the car is red")] == [1]
