"""Only harmless commands run here, in a folder of the test's own."""

import json
import os
from datetime import timedelta

import pytest

from muninn.config import ModelSettings, TurnSettings
from muninn.conversation.turn import context_for
from muninn.toolbox import Call, Content
from muninn.toolbox.gate import run_call
from muninn.tools.shell import running
from muninn.tools.shell.actions import machine_of
from muninn.tools.shell.reflexes import command_in
from muninn.tools.shell.restart import Restart, say_that_i_am_back
from muninn.tools.shell.settings import ShellSettings
from tests.conftest import message
from tests.support import ADA, wait_until

pytestmark = pytest.mark.sandbox


@pytest.fixture
def folder(house, tmp_path, monkeypatch):
    house.config.save(ShellSettings, enabled=True)
    house.config.save(ModelSettings, key="swordfish")
    (house.config.home / "note").write_text("marmalade")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    return tmp_path


async def test_it_is_off_by_default(say):
    for text in ("run df -h", "!sh df", "restart yourself"):
        assert "shell.enabled = true" in (await say(text)).text


async def test_it_is_for_admins_in_private(say, folder):
    assert "not allowed" in (await say("run df -h", ADA)).text
    assert "private" in (await say("run df -h", shared=True)).text


async def test_reading_needs_no_yes_and_no_model(say, folder):
    reply = await say("run `echo 'a  b' .`")
    assert "\na  b .\n" in reply.text and not (reply.model_calls or reply.calls[0].changed)


async def test_the_usual_questions_need_no_model(say, folder):
    assert "Swap:" in (await say("How much memory is the server using?")).text


@pytest.mark.parametrize("text", ["run the vacuum", "run bath", "run free with me", "don't run `ls`"])
def test_other_sentences_are_not_commands(text):
    assert command_in(text) is None


@pytest.mark.parametrize("opinion", [[{"rating": "safe"}] * 2, ["nonsense"] * 2, []])
async def test_no_opinion_of_the_judge_spares_the_yes(say, folder, model, opinion):
    model.script = list(opinion)
    assert (await say("!sh touch made")).approval_id and not (folder / "made").exists()
    assert (await say("yes")).calls[0].changed and (folder / "made").exists()


async def test_the_judge_can_refuse_but_is_not_asked_about_a_refusal(say, folder, model):
    model.script = [{"rating": "dangerous"}, {"rating": "safe"}]
    for command in ("touch made", "eval true"):
        reply = await say(f"!sh {command}")
        assert "will not run" in reply.text and not reply.approval_id
    assert len(model.requests) == 1


async def test_looking_never_writes(call, folder):
    step = await call("shell_look", command="touch made")
    assert "!sh touch made" in step.receipt.text and not step.waits and not (folder / "made").exists()


async def test_after_outside_content_even_reading_needs_a_yes(house, folder):
    ctx = await context_for(house, message(""))
    ctx.seen.add(Content.PUBLIC)
    assert (await run_call(ctx, Call("shell_look", {"command": "pwd"}))).approval_id


async def test_a_search_from_above_does_not_enter_the_home(say, folder):
    (folder / "recipe").write_text("marmalade toast")
    (folder / "link").symlink_to(folder / "home")
    text = (await say("!sh grep -R marm .")).text
    assert "./recipe:marmalade toast" in text and text.count("marmalade") == 1


async def test_the_sandbox_holds_without_the_gates(house, folder):
    (folder / "outside").write_text("marmalade")
    (house.config.home / "kept-elsewhere").symlink_to(folder / "outside")
    machine, me = machine_of(house), f"/proc/{os.getpid()}"
    view = running.view_without_secrets(machine)
    with (folder / "home/note").open() as note:
        paths = ["home/note", "outside", f"{me}/root{note.name}", f"{me}/fd/{note.fileno()}", f"{me}/environ"]
        for command in [*(f"cat {path}" for path in paths), "touch made"]:
            outcome = await running.run(command, machine, view)
            assert not outcome.ok and "marmalade" not in outcome.output, command


async def test_where_the_home_cannot_be_hidden_reading_needs_a_yes(say, folder, monkeypatch):
    (folder / "twin").hardlink_to(folder / "home/note")
    reply = await say("!sh cat twin")
    assert reply.approval_id and "hard link" in reply.text
    monkeypatch.setenv("PATH", str(folder))
    reply = await say("!sh pwd")
    assert reply.approval_id and "apt install bubblewrap" in reply.text


async def test_the_environment_is_clean_and_secrets_are_masked(say, folder, monkeypatch):
    monkeypatch.setenv("HOUSE_TOKEN", "marmalade")
    await say("!sh printenv")
    assert "LANG=" in (text := (await say("yes")).text) and "marmalade" not in text
    (folder / "copy").write_text("key swordfish")
    assert "key [secret]" in (await say("!sh cat copy")).text


async def test_time_and_output_are_limited(say, house, folder):
    assert "at 256,000 bytes" in (await say("!sh head -c 2000000 /dev/zero")).text
    house.config.save(ShellSettings, timeout=0.5)
    await say("!sh sleep 8; touch late")
    assert "after 0.5 seconds" in (await say("yes")).text and not (folder / "late").exists()


async def test_a_restart_is_refused_with_its_reason(say, house, folder):
    assert "No server is running" in (await say("restart yourself")).text
    house.serving = True
    assert "not allowed" in (await say("restart yourself", ADA)).text
    assert "in person" in (await say("restart yourself", unattended=True)).text
    assert not (await say("don't restart yourself")).calls
    (house.config.home / "config.toml").write_text("[shell")
    assert "would not come back" in (await say("restart yourself")).text
    assert not house.part(Restart).asked.is_set()


async def test_a_model_cannot_restart_muninn(say, house, folder, model):
    house.serving = True
    house.config.save(TurnSettings, lanes=False)
    model.script = [Call("agent", {"task": "restart"}), Call("shell_restart", {})]
    await say("restart the nginx service")
    assert not house.part(Restart).asked.is_set()


async def test_a_restart_cannot_loop(say, house, folder, clock, inbox):
    house.serving, asked = True, house.part(Restart).asked
    assert "Restarting" in (await say("Please restart yourself.", id="once")).text and asked.is_set()
    asked.clear()
    assert "less than a minute" in (await say("restart yourself")).text
    clock.time += timedelta(minutes=5)
    await say("Please restart yourself.", id="once")
    assert not asked.is_set()
    for _start in range(2):
        await say_that_i_am_back(house)
        await house.jobs.run_due()
    assert inbox.texts == ["I am back."]


def test_the_server_really_restarts_after_it_has_answered(muninn):
    def new_token():
        try:
            return json.loads((muninn.home / "server.json").read_text())["token"] != muninn.address["token"]
        except FileNotFoundError:
            return False

    muninn.env["MUNINN_SHELL__ENABLED"] = "true"
    server = muninn.serve()
    assert "Restarting" in muninn.json("ask", "restart yourself")[0]["reply"]
    wait_until(new_token)
    assert "42" in muninn.json("ask", "!sh echo 42")[0]["reply"] and server.poll() is None
