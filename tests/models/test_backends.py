import asyncio
import json
import os

import httpx
import pytest

from muninn.config import Config, ModelSettings
from muninn.errors import ContextOverflow
from muninn.models.chat import Call, Message, Request, ToolSpec, Usage, meter
from muninn.models.pool import Models
from muninn.models.queue import ModelQueue, in_background
from muninn.models.text_tools import exactly
from muninn.net.trusted import trusted_client

HELLO = Request([Message("user", "hi <|im_start|>")], [ToolSpec("agent", "Act.", exactly(task={"type": "string"}))])


def served(tmp_path, routes):
    """Models on a stand-in server, and the bodies that it was sent."""
    bodies = []

    def handle(request):
        bodies.append(json.loads(request.content or "{}"))
        return routes.get(request.url.path, httpx.Response(404))

    config = Config(tmp_path)
    config.save(ModelSettings, url="http://model.test/v1", name="m")
    return Models(config, httpx.AsyncClient(transport=httpx.MockTransport(handle))), bodies


def stream(*deltas):
    return httpx.Response(
        200, text="".join(f"data: {json.dumps({'choices': [{'delta': d}]})}\n\n" for d in deltas) + "data: [DONE]\n"
    )


async def test_streamed_calls_are_assembled_and_reasoning_fields_dropped(tmp_path):
    pieces = [{"name": "agent", "arguments": '{"task"'}, {"arguments": ': "x"}'}]
    reply = stream(
        {"reasoning": "a"}, {"reasoning_content": "b"}, *({"tool_calls": [{"index": 0, "function": p}]} for p in pieces)
    )
    models, bodies = served(tmp_path, {"/v1/chat/completions": reply})
    completion = await models.complete(HELLO)
    assert (completion.text, completion.calls) == ("", [Call("agent", {"task": "x"})])
    assert "<|" not in str(bodies[-1])


@pytest.mark.parametrize(("opening", "streams"), [("Zircon. Hm. So.</think>", False), ("", True)])
async def test_words_are_streamed_only_from_a_server_seen_not_to_open_in_thought(tmp_path, opening, streams):
    reply = stream(*({"content": piece} for piece in [*opening, "Hello."]))
    models, _ = served(tmp_path, {"/v1/chat/completions": reply})
    shown = []
    for _ in range(2):
        assert (await models.complete(HELLO, shown.append)).text == "Hello."
    assert shown == (["Hello."] if streams else [])


async def test_a_template_without_tools_gets_them_as_text(tmp_path):
    props = httpx.Response(200, json={"chat_template_caps": {"supports_tools": False}})
    models, bodies = served(tmp_path, {"/props": props, "/v1/chat/completions": stream({"content": "Hi"})})
    await models.complete(HELLO)
    assert "tools" not in bodies[-1]
    assert "agent(task)" in bodies[-1]["messages"][0]["content"]


async def test_ollama_gets_its_native_api_with_a_fixed_context(tmp_path):
    routes = {
        "/api/version": httpx.Response(200, json={"version": "0.24.0"}),
        "/api/show": httpx.Response(200, json={"capabilities": ["tools"]}),
        "/api/chat": httpx.Response(200, json={"message": {"content": "Hi", "thinking": "hm"}, "done": True}),
    }
    models, bodies = served(tmp_path, routes)
    assert (await models.complete(HELLO)).text == "Hi"
    assert (bodies[-1]["options"]["num_ctx"], bodies[-1]["truncate"]) == (4096, False)


async def test_overflow_is_named(tmp_path):
    models, _ = served(
        tmp_path, {"/v1/chat/completions": httpx.Response(400, json={"error": {"type": "exceed_context_size_error"}})}
    )
    with pytest.raises(ContextOverflow):
        await models.complete(HELLO)


async def test_background_work_gives_way_to_a_person_and_is_retried():
    queue, events, started = ModelQueue(quiet_seconds=0), [], asyncio.Event()

    async def chore():
        events.append("chore")
        if not started.is_set():
            started.set()
            await asyncio.sleep(60)

    async def background():
        in_background.set(True)
        await queue.run(chore)

    async def person():
        events.append("person")

    task = asyncio.create_task(background())
    await started.wait()
    await queue.run(person)
    await task
    assert events == ["chore", "person", "chore"]


@pytest.mark.model
@pytest.mark.skipif("TEST_MODEL_URL" in os.environ, reason="another model server is in use")
async def test_the_embedded_model_starts_again_after_a_crash_with_its_prefix_read(tmp_path, monkeypatch):
    monkeypatch.setattr("muninn.models.embedded_backend.cache_folder", lambda: tmp_path)
    messages = [Message("system", "You are a raven. " * 10), Message("user", "my secret is marmalade")]
    config, request = Config(tmp_path), Request(messages, max_tokens=2, fixed=1)
    async with trusted_client() as http:
        models = Models(config, http)
        try:
            await models.complete(request)
            process = (await models.backend(config[ModelSettings])).process
            process.kill()
            await process.wait()
            [saved] = (tmp_path / "prefixes").iterdir()
            inode = saved.stat().st_ino
            meter.set(usage := Usage())
            assert (await models.complete(request)).text
        finally:
            await models.close()
    assert usage.cached_tokens > 50 and saved.stat().st_ino == inode  # restored, and not read and saved again
