import json
from datetime import date, timedelta

import httpx
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from muninn.audience import Audience
from muninn.errors import ModelError
from muninn.memory.question import read_question
from muninn.memory.records import Draft, Kind
from muninn.memory.store import Memories
from muninn.messages import Role
from muninn.models import reranker
from muninn.models.served_embedder import ServedEmbedder
from muninn.tools.memory import memories
from tests.support import ADA, NOW, OZ

ALONE = Audience(OZ, Role.ADMIN, False)


@pytest.fixture
def store(house):
    return house.part(memories)


async def texts(store, query):
    return [memory.text for memory in await store.search(ALONE, query)]


async def test_the_reranker_gives_the_scores_that_its_model_card_publishes():
    answers = [
        "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers.",
        "Berlin is well known for its museums.",
    ]
    assert await reranker.relevance("How many people live in Berlin?", answers) == pytest.approx([8.6, -4.3], abs=0.5)


async def test_who_and_when_choose_between_like_memories(store):
    for speaker, days, film in [("Ada", 1, "Up"), ("Kit", 1, "Cars"), ("Ada", 40, "Jaws"), ("Kit", 40, "Heat")]:
        await store.add(Draft(OZ, f"I watched {film}", NOW - timedelta(days), kind=Kind.TURN, speaker=speaker))
    assert (await texts(store, "what did Kit watch in January?"))[0] == "I watched Heat"
    assert (await texts(store, "what did Ada watch yesterday?"))[0] == "I watched Up"


async def test_an_answer_is_found_through_the_turn_that_asked(store):
    for thread, turns in enumerate(
        [["Where did you hide the presents?", "Behind the boiler."], ["Hi.", "In the loft."]]
    ):
        for text in turns:
            await store.add(Draft(OZ, text, NOW, kind=Kind.TURN, thread=str(thread)))
    assert "Behind the boiler." in (await texts(store, "where are the presents hidden"))[:2]


async def test_a_link_lifts_a_memory_but_never_crosses_scope(store):
    vet = await store.add(Draft(OZ, "the vet is Dr Shah", NOW))
    hours = await store.add(Draft(OZ, "it opens at nine", NOW))
    before = {hit.memory.id: hit.score for hit in await store.rank(ALONE, "vet")}
    await store.link(vet, hours, 0.9)
    await store.link(vet, await store.add(Draft(ADA, "I owe the vet money", NOW)), 0.9)
    after = {hit.memory.id: hit.score for hit in await store.rank(ALONE, "vet")}
    assert after.keys() == {vet, hours}
    assert after[hours] > before[hours]


@pytest.mark.parametrize(
    "query",
    ['"', "key AND NOT (", "text: NEAR(a b) *", "🔑", "鍵はどこ", "\0", "\ud800", "_", "a " * 9999],
    ids=range(9),
)
async def test_any_query_is_just_text(store, query):
    await store.add(Draft(OZ, "the key is here", NOW))
    assert await texts(store, query) == ["the key is here"]


async def test_words_are_found_in_any_script(store):
    for text in ("ключ лежит под ковриком", "予備の鍵は植木鉢の下にある", "паспорт в шкафу", "旅券は机の中にある"):
        await store.add(Draft(OZ, text, NOW))
    assert (await texts(store, "где КЛЮЧ"))[0].startswith("ключ")
    assert "鍵" in (await texts(store, "予備の鍵"))[0]


@given(st.lists(st.sampled_from(["in", "may", "31", "february", "0", "2023", "9999", "last", "of"]) | st.text()))
@example(["31", "february"])
def test_the_days_of_a_question_are_in_order(words):
    days = read_question(" ".join(words), ["Ada", "?"], date(2027, 3, 10)).days
    assert days is None or days[0] <= days[1]


async def test_text_search_serves_while_another_model_rebuilds_the_vectors(house, store):
    await store.add(Draft(OZ, "the tent is in the loft", NOW))
    up = False

    def server(request):
        body = json.loads(request.content)
        assert (request.url.path, body["model"]) == ("/v1/embeddings", "nomic-embed-text")
        assert all(text.startswith(("search_query: ", "search_document: ")) for text in body["input"])
        data = [{"index": index, "embedding": [0.5] * 768} for index in range(len(body["input"]))]
        return httpx.Response(200, json={"data": data}) if up else httpx.Response(503)

    async with httpx.AsyncClient(transport=httpx.MockTransport(server)) as http:
        changed = Memories(house.db, ServedEmbedder(http, "http://ollama.test", "nomic-embed-text", None), house.now)
        with pytest.raises(ModelError, match=r"embedding\.url"):
            await changed.fill_vectors()
        assert await texts(changed, "tent") == ["the tent is in the loft"]
        up = True
        assert await texts(changed, "camping") == []
        await changed.fill_vectors()
        assert await texts(changed, "camping") == ["the tent is in the loft"]
