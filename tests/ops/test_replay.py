import asyncio
import json
from datetime import timedelta

import pytest
from fastapi import FastAPI, Request, Response

from muninn.app import open_house
from muninn.conversation.prompts import prompt, read_folder, replacements
from muninn.errors import MuninnError
from muninn.messages import Handle
from muninn.ops.alerts.base import AlertSettings
from muninn.ops.logs import redacted
from muninn.ops.observing import capture
from muninn.ops.observing.base import ReplaySettings
from muninn.ops.observing.replay import copy_home, replay
from muninn.toolbox import Capability, Context, Effect, Receipt
from tests.rigs.stand_in import served
from tests.support import ADA, OZ, Command


@pytest.fixture
def rung():
    return []


@pytest.fixture
def extra_features(rung):
    bell = Capability("bell", "the bell", examples=["ring the test bell"])

    @bell.action(Effect.OUTSIDE, says=[r"ring the test bell (?P<times>\d) times"], hidden=True)
    async def ring(ctx: Context, times: int) -> Receipt:
        """Ring the bell."""
        rung.append(times)
        return Receipt(f"Rang {times} times.", changed=True)

    return [bell]


async def everything_kept(house):
    return str(await house.db.all("SELECT * FROM captures"))


async def test_a_replay_uses_the_other_prompt_and_changes_nothing(house, say, model, rung, extra_features, tmp_path):
    model.script = ["Why did the raven laugh?", "Arr, a joke."]
    for text in ("ring the test bell 2 times", "remind me to stretch at 5pm", "tell me a joke"):
        await say(text)
    await say("ring the test bell 3 times", ADA)
    captures = await capture.captures_of(house, await house.people.get(OZ), 20)
    captures.append(captures[0].model_copy(update={"results": []}))  # a call that was not made at the time
    jobs = await house.db.all("SELECT * FROM jobs")
    (folder := tmp_path / "copy").mkdir()
    await copy_home(house, folder)
    replacements.set({"talk": "Talk like a pirate."})
    async with open_house(folder, backend=model, extra=extra_features) as double:
        bell, reminder, joke, new = [each async for each in replay(double, captures)]
    assert bell.same_calls and bell.same_reply and reminder.same_calls and reminder.same_reply
    assert (joke.before.reply, joke.after.reply) == ("Why did the raven laugh?", "Arr, a joke.")
    assert joke.before.model_calls == joke.after.model_calls == 1
    assert model.requests[-1].messages[0].text == "Talk like a pirate."
    assert "raven laugh" not in model.everything_read
    assert new.after.reply == "(Would run bell_ring.)"
    assert rung == [2, 3] and await house.db.all("SELECT * FROM jobs") == jobs


async def test_strangers_commands_and_off_record_turns_are_not_kept(house, say, model):
    house.config.save(ReplaySettings, log_context=True)

    async def secretly(ctx):
        ctx.off_record = ctx.message.text.endswith("quietly")

    model.script = ["Hello."] * 3
    await say("tell me a joke", None, sender=Handle("test", "nobody"))
    await say("!help")
    house.toolbox.features["bell"].before_turn(secretly)
    await say("tell me a joke quietly")
    assert await everything_kept(house) == "[]"


async def test_context_is_logged_only_when_asked_and_without_secrets(house, say, model):
    oz, model.script = await house.people.get(OZ), ["One.", "Two."]
    house.config.save(AlertSettings, token="a-long-monitoring-token")
    await say("tell me a joke")
    assert await capture.contexts(house, oz, 5) == []
    house.config.save(ReplaySettings, log_context=True)
    await say("tell me a joke about a-long-monitoring-token")
    [logged] = await capture.contexts(house, oz, 5)
    call = logged["model_calls"][-1]
    assert call["messages"][0]["text"] == prompt("talk") and call["answer"]["text"] == "Two."
    assert "monitoring-token" not in await everything_kept(house)
    assert await capture.contexts(house, await house.people.get(ADA), 5) == []


async def test_forgetting_and_removal_reach_captures_and_contexts(house, say, model):
    house.config.save(ReplaySettings, log_context=True)
    model.script = ["Ha."]
    for text in ("remember that my locker word is zircon", "tell me a joke", "forget my locker word", "yes"):
        await say(text)
        assert ("zircon" in await everything_kept(house)) == (text != "yes")
    kept = await everything_kept(house)
    assert "locker" not in kept and "joke" in kept
    await say("ring the test bell 3 times", ADA)
    assert "Rang" in await everything_kept(house)
    await house.people.remove(await house.people.get(ADA))
    assert "Rang" not in await everything_kept(house)


async def test_captures_expire_by_number_and_age(house, say, clock):
    house.config.save(ReplaySettings, keep_most=2)
    for times in (1, 2, 3):
        await say(f"ring the test bell {times} times")
    await capture.expire(house, None)
    kept = await capture.export(house, await house.people.get(OZ))
    assert [each["reply"] for each in kept] == ["Rang 2 times.", "Rang 3 times."]
    clock.time += timedelta(days=15)
    await capture.expire(house, None)
    assert await everything_kept(house) == "[]"


def test_a_prompt_folder_is_read_as_saved_or_refused_by_name(tmp_path):
    (tmp_path / "talk.txt").write_bytes(b"\xef\xbb\xbfBe brief.\r\nBe kind.\r\n")
    assert read_folder(tmp_path) == {"talk": "Be brief.\nBe kind."}
    (tmp_path / "talk.txt").write_text("Be brief.", "utf-16")
    with pytest.raises(MuninnError, match="not UTF-8"):
        read_folder(tmp_path)
    (tmp_path / "talk.txt").rename(tmp_path / "tlak.txt")
    with pytest.raises(MuninnError, match=r"talk\.txt"):
        read_folder(tmp_path)


def test_credentials_are_redacted_by_value_and_by_shape():
    text = "pw upward https://oz:hunter2@nas/x?token=abc&a=1 Bearer 0123456789abcdefgh"
    assert redacted(["pw"], text) == "[secret] upward https://[secret]@nas/x?token=[secret]&a=1 Bearer [secret]"


def test_the_command_compares_side_by_side(muninn):
    assert "no exchanges to replay" in muninn.run("replay").stderr
    muninn.run("ask", "add milk to the shopping list")
    [compared] = muninn.json("replay")
    assert compared["same_calls"] and compared["same_reply"] and "milk" in json.dumps(compared["after"]["calls"])
    assert "Of 1, 1 made the same calls" in muninn.run("replay").stdout


async def test_another_model_is_replayed_against_and_never_gets_the_usual_key(house, say, model, model_environment):
    asked, server, muninn = [], FastAPI(), Command(house.config.home)

    @server.post("/v1/chat/completions")
    async def complete(request: Request):
        asked.append(((await request.json())["model"], request.headers.get("authorization")))
        return Response(f"data: {json.dumps({'choices': [{'delta': {'content': 'Arr.'}}]})}\n\ndata: [DONE]\n\n")

    model.script = ["Why did the raven laugh?"]
    await say("tell me a joke")
    async with served(server) as url:
        muninn.env |= model_environment | {"MUNINN_MODEL__KEY": "usual-key"}
        [elsewhere] = await asyncio.to_thread(muninn.json, "replay", "--url", f"{url}/v1", "--model", "far")
        muninn.env["MUNINN_MODEL__URL"] = f"{url}/v1"
        await asyncio.to_thread(muninn.json, "replay", "--model", "near")
    assert (elsewhere["before"]["reply"], elsewhere["after"]["reply"]) == ("Why did the raven laugh?", "Arr.")
    assert asked == [("far", None), ("near", "Bearer usual-key")]
    assert not list(house.config.home.glob("backups/*scratch*"))
