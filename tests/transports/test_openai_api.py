import asyncio
import socket

import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.transports.web.application import serve_http
from muninn.transports.web.openai_api import _unsent
from tests.support import ADA, GUS


@pytest.fixture
async def connect(house):
    """Gives the official client, on a real socket, with a person's token."""
    listening = socket.create_server(("127.0.0.1", 0))
    url, clients = f"http://127.0.0.1:{listening.getsockname()[1]}/v1", []
    server = asyncio.create_task(serve_http(house, listening, "local"))

    async def connect(who):
        token = await house.credentials.issue_token(await house.people.get(who)) if who else "wrong"
        http = openai.DefaultAsyncHttpxClient(trust_env=False)
        clients.append(openai.AsyncOpenAI(base_url=url, api_key=token, http_client=http, max_retries=0))
        return clients[-1]

    yield connect
    for client in clients:
        await client.close()
    server.cancel()
    await asyncio.wait([server])


def chat(*texts):
    turns = [{"role": ("user", "assistant")[place % 2], "content": text} for place, text in enumerate(texts)]
    return {"model": "muninn", "messages": [{"role": "system", "content": "Be a pirate."}, *turns]}


async def ask(client, *texts, **options):
    return (await client.chat.completions.create(**chat(*texts), **options)).choices[0].message.content


async def test_it_answers_as_the_tokens_person(connect):
    ada = await connect(ADA)
    assert [model.id async for model in ada.models.list()] == ["muninn"]
    assert "Added milk" in await ask(ada, [{"type": "text", "text": "add milk to the shopping list"}], temperature=1)
    assert "not allowed" in await ask(await connect(GUS), "what is on the shopping list")


@pytest.mark.parametrize(("said", "answer"), [("what is 6 times 7", "42"), ("why do owls hoot?", "To talk. Mostly.")])
async def test_a_stream_adds_up_to_the_reply(connect, model, said, answer):
    model.script, client = [answer, answer], await connect(ADA)
    async with client.chat.completions.stream(**chat(said), stream_options={"include_usage": True}) as stream:
        final = await stream.get_final_completion()
    assert answer in final.choices[0].message.content == await ask(client, said)
    assert final.choices[0].finish_reason == "stop" and final.usage


async def test_a_chat_carries_on_and_others_do_not_disturb_it(connect):
    client, opening = await connect(ADA), "remind me to water the fern"
    question = await ask(client, opening)
    await ask(client, "what is 2 + 2")
    assert "5:00 pm" in await ask(client, opening, question, "at 5pm")


async def test_a_history_that_is_new_to_muninn_is_taken_over(connect, model):
    model.script = ["Teal."]
    await ask(await connect(ADA), "my boat is teal", "How nice.", "hmm, and why might people like that colour?")
    assert "my boat is teal" in model.everything_read and "pirate" not in model.everything_read


async def test_a_retry_with_the_same_key_is_not_run_again(connect):
    client, key = await connect(ADA), {"Idempotency-Key": "one"}
    first = await ask(client, "add milk to the shopping list", extra_headers=key)
    assert await ask(client, "add milk to the shopping list", extra_headers=key) == first


async def test_errors_are_ones_that_the_client_understands(connect):
    with pytest.raises(openai.AuthenticationError):
        await (await connect(None)).models.list()
    client = await connect(ADA)
    picture = [{"type": "image_url", "image_url": {"url": "https://example.invalid/cat.png"}}]
    for texts, cause in [
        (["hi", "hello"], "role user"),
        ([" "], "empty"),
        (["x" * 40_000], "limit"),
        ([picture], "fetch no"),
        ([7], "messages.1.content"),
    ]:
        with pytest.raises(openai.BadRequestError) as refused:
            await ask(client, *texts)
        assert cause in refused.value.body["message"]


@given(st.text("ab \n", min_size=1).map(str.strip), st.integers(0, 20))
def test_streamed_words_are_neither_lost_nor_repeated(words, cut):
    sent = words[:cut]
    assert sent + _unsent(words, sent) == words
    assert sorted((sent + _unsent(f"RECEIPT\n{words}", sent)).split()) == sorted(["RECEIPT", *words.split()])
