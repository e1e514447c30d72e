import asyncio
import json
from datetime import timedelta
from pathlib import Path

import httpx
import pytest

from benchmarks.support import SetClock
from muninn.app import open_house
from muninn.conversation import reflex
from muninn.conversation.turn import context_for
from muninn.errors import MuninnError
from muninn.messages import Address, Attachment, IncomingMessage
from muninn.net.public import PublicClient
from muninn.tools.imagine import setup
from tests.rigs.comfyui import picture
from tests.support import KIT, NOW, OZ

PHOTO = Attachment("dog.png", "image/png", picture())


async def after(house, **time):
    house.clock.now = SetClock(house.now() + timedelta(**time)).now
    await house.jobs.run_due()


def own_graph(house, comfy, purpose="draw"):
    (path := house.config.home / "comfyui" / f"{purpose}.json").parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(comfy.graphs[-1]), "utf-8-sig")
    return path


async def test_the_picture_replaces_its_placeholder_across_a_restart(house, say, comfy, inbox, model):
    assert "started" in (await say("draw a dragon in a teacup")).text
    await house.jobs.run_due()
    [(_, waiting)] = inbox.delivered
    assert waiting.attachments and comfy.inputs("CLIPTextEncode")["text"] == "a dragon in a teacup"
    comfy.finish()
    async with open_house(house.config.home, clock=SetClock(NOW + timedelta(hours=2)), backend=model) as again:
        again.outbox.transports["test"] = inbox
        await again.jobs.run_due()
        assert await again.jobs.waiting("imagine") == []
    [_, (place, done)] = inbox.delivered
    assert (place, done.replaces, done.attachments[0].data) == ("own-1", waiting.id, comfy.drawn)


async def test_an_undelivered_placeholder_never_follows_the_picture(house, say, comfy, inbox):
    inbox.up = False
    await say("draw a fox")
    await house.jobs.run_due()
    comfy.finish()
    await after(house, seconds=3)
    inbox.up = True
    await after(house, minutes=1)
    assert [message.attachments[0].data for _, message in inbox.delivered] == [comfy.drawn]


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda comfy: comfy.queue.clear(), "lost the job"),
        (
            lambda comfy: comfy.finish(
                "execution_error", node_type="KSampler", exception_message="Out of memory\nTips"
            ),
            "KSampler: Out of memory.",
        ),
        (lambda comfy: comfy.finish("execution_interrupted"), "stopped the job"),
        (lambda comfy: setattr(comfy, "down", True), "answered 502"),
        (lambda comfy: None, "did not finish it in time"),
    ],
)
async def test_a_failure_is_named_in_the_placeholders_place(house, say, comfy, inbox, mishap, cause):
    await say("draw a fox")
    await house.jobs.run_due()
    mishap(comfy)
    await after(house, minutes=16)
    [(_, waiting), (_, failure)] = inbox.delivered
    assert failure.replaces == waiting.id and cause in failure.text and not failure.attachments


async def test_a_short_outage_is_waited_out(house, say, comfy, inbox):
    await say("draw a fox")
    comfy.down = True
    await after(house, minutes=1)
    comfy.down = False
    comfy.finish()
    await after(house, minutes=1)
    assert inbox.delivered[-1][1].attachments[0].data == comfy.drawn


async def test_the_model_follows_the_request_and_the_server(say, comfy):
    await say('make a poster that says "$model Sale"')
    assert comfy.inputs("UNETLoader")["unet_name"] == "ideogram4_fp8_scaled.safetensors"
    assert '"$model Sale"' in json.loads(comfy.inputs("CLIPTextEncode")["text"])["high_level_description"]
    await say("draw a fox")
    assert comfy.inputs("CLIPLoader")["type"] == "krea2"
    comfy.files["diffusion_models"][:] = ["flux/flux-2-klein-4b.safetensors"]
    await say("make a poster that says Sale")
    assert comfy.inputs("CLIPLoader")["clip_name"] == "qwen_3_4b.safetensors"
    comfy.files["vae"].clear()
    assert "Krea 2 Turbo template" in (await say("draw a fox")).text


async def test_the_owners_export_is_used_and_its_faults_are_named(house, say, comfy):
    await say("draw a fox")
    comfy.inputs("KSampler")["steps"] = 31
    seed, path = comfy.inputs("KSampler")["seed"], own_graph(house, comfy)
    await say("draw a hen")
    assert (comfy.inputs("KSampler")["steps"], comfy.inputs("CLIPTextEncode")["text"]) == (31, "a hen")
    assert comfy.inputs("KSampler")["seed"] != seed
    comfy.files["vae"].clear()
    assert "VAELoader: Value not in list" in (await say("draw a hen")).text
    path.write_text('{"nodes": [], "links": []}')
    assert "Export (API)" in (await say("draw a hen")).text


async def test_an_attached_picture_is_edited_and_so_is_the_result(house, say, comfy, model):
    await say("Can you turn this into a watercolour?", attachments=(PHOTO,))
    assert comfy.inputs("LoadImage")["image"] in comfy.uploads and model.requests == []
    comfy.finish()
    await house.jobs.run_due()
    assert (await say("now make it darker")).calls[0].changed
    assert len(set(comfy.uploads.values())) == 2
    assert "no picture" in (await say("make that picture darker", shared=True)).text


async def test_a_web_picture_must_be_public(house, say, comfy):
    async def resolver(host):
        return ["93.184.216.34" if host == "example.com" else "192.168.1.9"]

    transport = httpx.MockTransport(lambda _: httpx.Response(200, stream=httpx.ByteStream(picture())))
    house.web = PublicClient(resolver, transport)
    assert "not a public" in (await say("turn https://nas.example.com/a.png into a cartoon")).text
    await say("turn https://example.com/a.png into a cartoon")
    assert len(comfy.uploads) == 1 and comfy.inputs("CLIPTextEncode")["text"] == "turn this picture into a cartoon"


async def test_limits_of_role_and_number(say, comfy):
    assert "not allowed" in (await say("draw a fox", KIT)).text
    assert [(await say("draw a fox")).calls[0].ok for _ in range(5)] == [True] * 4 + [False]


@pytest.mark.parametrize(
    "text",
    [
        "draw the curtains",
        "draw me a bath",
        "don't draw a fox",
        "paint a wall",
        "make it warmer",
        "draw a bar chart of 1, 2",
    ],
)
async def test_other_sentences_are_left_alone(house, text):
    ctx = await context_for(house, IncomingMessage(text, Address("test", "own"), OZ))
    assert not any(call.tool.startswith("imagine") for call in await reflex.match(ctx, text))


async def test_the_doctor_names_what_is_missing(house, comfy):
    del comfy.nodes["DualModelGuider"]
    assert "lacks DualModelGuider" in await setup.comfyui(house)
    with pytest.raises(MuninnError, match="ComfyUI's address"):
        await setup.connect(house, None, setup.Form(url=f"{comfy.url}/wrong"))


async def test_from_the_command_line_with_no_server(muninn, comfy, tmp_path):
    comfy.instant = True
    (photo := tmp_path / "dog.png").write_bytes(PHOTO.data)
    connected = await asyncio.to_thread(muninn.run, "connect", "comfyui", "--url", comfy.url)
    assert "Draw: Krea 2 Turbo. Edit: Flux 2 Klein. Lettering: Ideogram 4." in " ".join(connected.stdout.split())
    [reply] = await asyncio.to_thread(muninn.json, "ask", "add a hat", "--attach", str(photo))
    assert Path(reply["files"][0]).read_bytes() == comfy.drawn


async def test_a_picture_with_no_subject_asks_for_one(say, comfy):
    assert (await say("can you draw me a picture?")).text == "What shall I draw?"
    await say("an otter in a scarf")
    assert comfy.inputs("CLIPTextEncode")["text"] == "an otter in a scarf"
